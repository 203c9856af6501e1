from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace

from lexicon.syntax.edits import KeyMap, following_text, is_unannotated, token_with_key, word_with_key
from lexicon.syntax.parse import ancestors, head_numbers
from lexicon.syntax.refusal import Refusal
from lexicon.syntax.sentence import Sentence
from lexicon.syntax.structure.numbering import (
    Conventions,
    is_enhanced,
    multiword_over,
    parts_of,
    redirect,
    spare_id,
    tidy,
)
from lexicon.syntax.structure.spacing import AFTER, BEFORE, close_gap, copy_punctuation, open_gap
from lexicon.syntax.token import BLANK, Token, with_attribute

NewKey = Callable[[], int]


@contextmanager
def _restructuring(sentence: Sentence, conventions: Conventions) -> Iterator[None]:
    with following_text(sentence):
        enhanced = is_enhanced(sentence)
        yield
        tidy(sentence, conventions, enhanced or is_enhanced(sentence))


def _new_word(sentence: Sentence, id: str, form: str, head: Token, key: int, conventions: Conventions) -> Token:
    if is_unannotated(sentence):
        return Token(id, form, key=key)
    # UD allows no blank here; its words for "unknown" are X and dep.
    upos, deprel = ("X", "dep") if conventions.is_ud else (BLANK, BLANK)
    return Token(id, form, upos=upos, head=head.id, deprel=deprel, key=key)


def _place_after(sentence: Sentence, token: Token) -> int:
    return sentence.tokens.index(token) + 1


def _next_word(sentence: Sentence, word: Token) -> Token:
    if int(word.id) == len(sentence.words):
        raise Refusal(f"“{word.form}” is the last word of its sentence.")
    return sentence.words[int(word.id)]


def split_word(
    sentence: Sentence, key: int, forms: list[str], multiword: bool, new_key: NewKey, conventions: Conventions
) -> KeyMap:
    """The first part keeps the word's key and annotation, and the others hang from it."""
    word = word_with_key(sentence, key)
    around = multiword_over(sentence, word)
    with _restructuring(sentence, conventions):
        parts = [
            _new_word(sentence, spare_id(n), form, word, new_key(), conventions) for n, form in enumerate(forms[1:])
        ]
        place, space = _place_after(sentence, word), word.space_after
        sentence.tokens[place:place] = parts
        if around:
            first, last = around.id.split("-")
            around.id = f"{first}-{parts[-1].id if last == word.id else last}"
        elif multiword:
            whole = Token(f"{word.id}-{parts[-1].id}", word.form, key=new_key())
            sentence.tokens.insert(place - 1, whole)
            conventions.set_space_after(whole, space)
            conventions.set_space_after(word, True)
        else:
            # Words that were written apart, like "100 000", stay apart.
            apart = word.form.split() == forms
            for part in [word, *parts]:
                conventions.set_space_after(part, space if part is parts[-1] else apart)
                part.misc = word.misc if word.is_artificial else part.misc
            copy_punctuation(AFTER, word, parts[-1])
            word.misc = with_attribute(word.misc, AFTER, None)
        word.form = forms[0]
    return {key: (key, *(part.key for part in parts))}


def merge_words(sentence: Sentence, key: int, form: str, conventions: Conventions) -> KeyMap:
    """Merge a word with the next. The result has the first one's key, and the annotation of the higher one."""
    first = word_with_key(sentence, key)
    second = _next_word(sentence, first)
    around = multiword_over(sentence, first)
    if around is not multiword_over(sentence, second):
        raise Refusal("Only one of the two words is in the multiword token. Dissolve that first.")
    if first.is_artificial != second.is_artificial:
        raise Refusal("An elliptic node cannot be merged with a word of the text. Delete it instead.")
    second_is_higher = int(second.id) in ancestors(head_numbers(sentence.words), int(first.id))
    with _restructuring(sentence, conventions):
        merged = replace(second if second_is_higher else first, id=first.id, key=key, extra=first.extra, form=form)
        conventions.set_space_after(merged, second.space_after)
        copy_punctuation(BEFORE, first, merged)
        copy_punctuation(AFTER, second, merged)
        gone = [second]
        if around and len(parts_of(sentence, around)) == 2:
            gone.append(around)
            conventions.set_space_after(merged, around.space_after)
        elif around:
            around.id = "-".join(first.id if end == second.id else end for end in around.id.split("-"))
        sentence.tokens = [merged if token is first else token for token in sentence.tokens if token not in gone]
        redirect(sentence, second.id, first.id)
        if merged.head == merged.id:
            merged.head = BLANK
    return {token.key: (key,) for token in gone}


def group_words(sentence: Sentence, key: int, form: str, new_key: NewKey, conventions: Conventions) -> None:
    """Make a multiword token of a word and the next, or add the next to the one that ends here."""
    word = word_with_key(sentence, key)
    following = _next_word(sentence, word)
    if multiword_over(sentence, following) or word.is_artificial or following.is_artificial:
        raise Refusal(f"“{following.form}” cannot join a multiword token here.")
    whole = multiword_over(sentence, word)
    with _restructuring(sentence, conventions):
        if whole is None:
            whole = Token(f"{word.id}-{word.id}", form, key=new_key())
            sentence.tokens.insert(sentence.tokens.index(word), whole)
        whole.id, whole.form = f"{whole.id.partition('-')[0]}-{following.id}", form
        conventions.set_space_after(whole, following.space_after)
        for part in (word, following):
            conventions.set_space_after(part, True)


def _dissolve(sentence: Sentence, whole: Token, conventions: Conventions) -> None:
    parts = parts_of(sentence, whole)
    spelled_together = "".join(part.form for part in parts) == whole.form
    for part in parts:
        conventions.set_space_after(part, whole.space_after if part is parts[-1] else not spelled_together)
    sentence.tokens.remove(whole)


def insert_node(
    sentence: Sentence, after: int, form: str, kind: str, new_key: NewKey, conventions: Conventions
) -> None:
    """Add a "word" that the text lacked, an "elliptic" word or an "empty" node. It hangs from the token before it."""
    before = token_with_key(sentence, after)
    anchor = (
        before if before.is_word else next((word for word in sentence.words if word.head == "0"), sentence.words[0])
    )
    if around := before if before.is_multiword else multiword_over(sentence, before):
        before = parts_of(sentence, around)[-1]
    with _restructuring(sentence, conventions):
        if kind == "empty":
            node = Token(f"{spare_id()}.1", form, deps=f"{anchor.id}:dep", key=new_key())
        else:
            node = _new_word(sentence, spare_id(), form, anchor, new_key(), conventions)
            node.misc = "Artificial=elliptic" if kind == "elliptic" else BLANK
        place = _place_after(sentence, before)
        inside = before.is_empty and any(
            sentence.tokens.index(whole) < place <= sentence.tokens.index(parts_of(sentence, whole)[-1])
            for whole in sentence.tokens
            if whole.is_multiword
        )
        if inside and kind != "empty":
            raise Refusal("A word cannot be added inside a multiword token. Split one of its words instead.")
        sentence.tokens.insert(place, node)
        open_gap(sentence, node, conventions)


def delete_token(sentence: Sentence, key: int, conventions: Conventions) -> KeyMap:
    """A word's dependents go to its head. Deleting a multiword token leaves its words."""
    token = token_with_key(sentence, key)
    if token.is_word and len(sentence.words) == 1:
        raise Refusal("A sentence needs a word. Join it to its neighbour first.")
    if multiword_over(sentence, token):
        raise Refusal(f"“{token.form}” is part of a multiword token. Dissolve that first.")
    with _restructuring(sentence, conventions):
        if token.is_multiword:
            _dissolve(sentence, token, conventions)
        else:
            close_gap(sentence, token, conventions)
            sentence.tokens.remove(token)
            redirect(sentence, token.id, token.head)
            for word in sentence.words:
                word.head = BLANK if word.head == word.id else word.head
    return {key: ()}
