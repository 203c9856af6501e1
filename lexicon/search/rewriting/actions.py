"""What a rewrite does to one match, as steps of the edit service. No Django."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from difflib import get_close_matches
from typing import Any

from lexicon.search.vocabulary import scheme_features
from lexicon.syntax import edits
from lexicon.syntax.refusal import Refusal
from lexicon.syntax.scheme import Scheme
from lexicon.syntax.sentence import Sentence
from lexicon.syntax.token import BLANK, Token, attribute, items, joined, with_attribute

ROOT = "root"
# "label" keeps the marks of coordination, apposition and parenthesis; "deprel" is the whole column.
FIELDS = ("label", "deprel", "head", "lemma", "upos", "xpos")
_COLUMNS = ("lemma", "upos", "xpos", "feats", "deprel")


@dataclass(frozen=True)
class Action:
    node: str
    # One of FIELDS, or a feature such as Case.
    field: str
    # For a head, a node or ROOT. Empty clears a feature.
    value: str

    def __str__(self) -> str:
        return f"{self.node}.{self.field} = {self.value or '(none)'}"


def _choose_from(kind: str, value: str, choices: Sequence[str]) -> Refusal:
    like = get_close_matches(value[:60], choices, cutoff=0.5) if len(choices) > 15 else choices
    return Refusal(f"There is no {kind} “{value}”. Choose from: {', '.join(like or choices)}.")


def _has_pairs(scheme: Scheme) -> bool:
    return any(field.pair for field in scheme.tagset.fields.values())


def check(action: Action, nodes: Sequence[str], scheme: Scheme) -> None:
    """A slip is refused here, since it would go into every match."""
    features, (field, value) = scheme_features(scheme), (action.field, action.value)
    if action.node not in nodes:
        raise _choose_from("node", action.node, nodes)
    if len(value) > 200 or not value.isprintable():
        raise Refusal("A value has up to 200 characters, and no tabs or line breaks.")
    if field == "head":
        if value not in (others := [*(node for node in nodes if node != action.node), ROOT]):
            raise _choose_from("other node", value, others)
    elif field in ("label", "deprel"):
        if not value or not scheme.labels.relation(value).known:
            raise _choose_from("label", value, list(scheme.labels.labels))
    elif field in FIELDS:
        if not value:
            raise Refusal(f"Give the new {field}, or _ to clear it.")
    elif _has_pairs(scheme) and field != "POS":
        if not re.fullmatch(r"[A-Z]\w*(\[\w+\])?", field) or not re.fullmatch(r"([A-Z0-9][\w,]*)?", value):
            raise Refusal(f"“{field}={value}” is no feature. Both parts start with a capital, as in Case=Dat.")
    elif field not in features:
        raise _choose_from("feature", field, [*FIELDS, *features])
    elif value and value not in features[field]:
        raise _choose_from(field, value, features[field])


def _with_feature(token: Token, name: str, value: str, scheme: Scheme) -> Token:
    """One code may stand for several features, such as case and number. The others must stay as they are."""
    if _has_pairs(scheme) and name != "POS":
        if attribute(token.feats, name) == (value or None):
            return token
        pairs = items(with_attribute(token.feats, name, value or None))
        return replace(token, feats=joined(sorted(pairs, key=lambda pair: pair.partition("=")[0].lower())))
    before = scheme.tagset.analyse(token)
    if before.features.get(name, "") == value:
        return token
    wanted = {key: each for key, each in (before.features | {name: value}).items() if each}
    fitting = []
    for field in scheme.tagset.fields.values():
        codes = [code for code, meaning in field.values.items() if name in meaning.features]
        for code in [*codes, ""] if codes else ():
            scheme.tagset.set(candidate := token.copy(), field.name, code)
            if scheme.tagset.analyse(candidate).features == wanted:
                fitting.append((field.name not in before.codes, candidate))
    # A field that the word has already is the one meant.
    best = [candidate for is_new, candidate in fitting if is_new == min(is_new for is_new, _ in fitting)]
    if len(best) != 1:
        problem = "several tags" if best else "no tag"
        raise Refusal(f"The tagset has {problem} for {name}={value or '(none)'} with this word's other features.")
    return best[0]


def _changed(token: Token, action: Action, scheme: Scheme) -> Token:
    if action.field == "label":
        old, new = scheme.labels.relation(token.deprel), scheme.labels.relation(action.value)
        marks = re.search("_.*", token.deprel) if (old.suffixes or old.elided) and not new.suffixes else None
        return replace(token, deprel=action.value + (marks[0] if marks else ""))
    if action.field in FIELDS:
        return replace(token, **{action.field: action.value})  # type: ignore[arg-type]
    return _with_feature(token, action.field, action.value, scheme)


def _head_of(word: Token, words: list[Token]) -> str:
    return ROOT if word.head == "0" else next((other.form for other in words if other.id == word.head), "(none)")


def perform(
    action: Action, sentence: Sentence, match: Mapping[str, int], scheme: Scheme
) -> tuple[dict[str, Any], str, str] | None:
    """Change the sentence. Returns the step that does the same, with the value before and after; None if it is so."""
    if not match[action.node]:
        raise Refusal(f"{action.node} is the root here, not a word.")
    words = sentence.words
    word = words[match[action.node] - 1]
    if action.field == "head":
        number, before = match.get(action.value, 0), _head_of(word, words)
        if word.head == str(number):
            return None
        head = words[number - 1].key if number else 0
        edits.attach(sentence, {word.key: head})
        return {"op": "attach", "heads": {str(word.key): head}}, before, _head_of(word, words)

    def shown() -> str:
        if action.field in FIELDS:
            return getattr(word, "deprel" if action.field == "label" else action.field)
        return scheme.tagset.analyse(word).features.get(action.field) or "(none)"

    new, before = _changed(word, action, scheme), shown()
    columns = {name: getattr(new, name) or BLANK for name in _COLUMNS if getattr(new, name) != getattr(word, name)}
    if not columns:
        return None
    edits.set_columns(sentence, word.key, columns)
    return {"op": "set", "token": word.key, **columns}, before, shown()
