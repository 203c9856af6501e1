from lexicon.syntax.enhanced import edges
from lexicon.syntax.sentence import Sentence
from lexicon.syntax.token import Token

_COLUMNS = {
    "form": "form",
    "deprel": "label",
    "lemma": "lemma",
    "upos": "tag",
    "xpos": "tag",
    "feats": "features",
    "misc": "notes",
}
Attachment = tuple[int | None, str]


def _attachments(sentence: Sentence) -> dict[str, Attachment]:
    """By id: the key, which renumbering leaves alone, and how to name the token."""
    return {token.id: (token.key, f"“{token.form}”") for token in sentence.tokens} | {"0": (0, "the root")}


def _links(token: Token, named: dict[str, Attachment]) -> dict[tuple[int | None, str], str]:
    ends = ((named.get(head, (None, "nothing")), label) for head, label in edges(token) if label)
    return {(key, label): f"{label} from {name}" for (key, name), label in ends}


def differences(before: Sentence, after: Sentence) -> list[str]:
    """What changed, in words. Tokens are matched by key."""
    old = {token.key: token for token in before.tokens}
    old_names, new_names = _attachments(before), _attachments(after)
    found = []
    for token in after.tokens:
        was = old.pop(token.key, None)
        if was is None:
            found.append(f"“{token.form}” added")
            continue
        changes = [
            f"{name} {getattr(was, column)} → {getattr(token, column)}"
            for column, name in _COLUMNS.items()
            if getattr(was, column) != getattr(token, column)
        ]
        old_head, new_head = old_names.get(was.head, (None, "none")), new_names.get(token.head, (None, "none"))
        if old_head[0] != new_head[0]:
            places = (f" ({was.head})", f" ({token.head})") if old_head[1] == new_head[1] else ("", "")
            changes.insert(0, f"head {old_head[1]}{places[0]} → {new_head[1]}{places[1]}")
        old_links, new_links = _links(was, old_names), _links(token, new_names)
        changes += [f"edge {name} removed" for link, name in old_links.items() if link not in new_links]
        changes += [f"edge {name} added" for link, name in new_links.items() if link not in old_links]
        if changes:
            found.append(f"“{token.form}”: {', '.join(changes)}")
    found += [f"“{token.form}” removed" for token in old.values()]
    return found + (["metadata changed"] if before.comments != after.comments else [])
