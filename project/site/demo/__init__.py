"""Two small corpora to try the editor on. They are model-labelled, and never evidence for another corpus."""

from pathlib import Path

from lexicon.formats.source import Source
from lexicon.syntax.status import Status
from lexicon.treebank import access
from lexicon.treebank.changes.service import Edit, submit_batched
from lexicon.treebank.importing.service import Options, import_files
from lexicon.treebank.models import Corpus
from nulls.frames.definitions import store_frames
from nulls.inventory.definitions import FrameDefinition, LexicalUnit, RoleDefinition
from project.accounts.roles import SITE

_FOLDER = Path(__file__).parent

_LATIN_GUIDE = """Try it:
1. “discipulis” is no subject. Click it, and press Shift+O to make it an object.
2. Who gave? Press n to see the suggestion, and y to accept it.
3. Press Enter to mark the sentence corrected. u undoes, and ? lists all keys."""
_ENGLISH_GUIDE = """Try it:
1. “fox” is the subject. Click it, and press Shift+S.
2. Arrived where? Press n, then the number on “tree”.
3. Press Enter to mark the sentence corrected. u undoes, and ? lists all keys."""


def _frame(name: str, definition: str, roles: str, verbs: str) -> FrameDefinition:
    units = tuple(LexicalUnit(f"{verb}.v") for verb in verbs.split())
    return FrameDefinition(name, tuple(map(RoleDefinition, roles.split())), definition, units=units)


_FRAMES = [
    _frame("Reaching", "A Traveller gets to a Destination.", "Traveller Destination", "arrive come reach"),
    _frame("Asking", "An Asker tells an Addressee of a Wish.", "Asker Addressee Wish", "ask beg"),
    _frame("Eating", "An Eater takes Food.", "Eater Food", "eat dine"),
    _frame("Carrying", "A Carrier takes a Load to a Destination.", "Carrier Load Destination", "carry bring"),
]


def _fill(corpus: Corpus, corrected: str, pre_parsed: str, guide: str) -> None:
    """The first sentence of the text is finished too, so that the one to start on has a context."""
    excerpts = corrected == "giving"
    import_files(
        corpus.name,
        [Source.from_path(_FOLDER / f"{corrected}.conllu")],
        Options(Status.CORRECTED, running_text=not excerpts),
    )
    import_files(corpus.name, [Source.from_path(_FOLDER / f"{pre_parsed}.conllu")], Options(Status.PRE_PARSED))
    first, second = access.shared_trees(corpus).filter(status=Status.PRE_PARSED)[:2]
    finish = Edit(first.sentence_id, None, [{"op": "status", "status": Status.CORRECTED}])
    explain = Edit(second.sentence_id, None, [{"op": "comment", "text": guide}])
    # In bulk, so that the finished sentence waits for no review.
    submit_batched(SITE, [finish, explain], summary="Set up the demo")


def create_demo() -> None:
    if Corpus.objects.filter(name__in=["Demo Latin", "Demo English"]).exists():
        return
    description = "A few verses of the Vulgate in the Prague style. Model-labelled, with errors left in to correct."
    latin = Corpus.objects.create(name="Demo Latin", description=description, scheme_name="ittb", is_demo=True)
    _fill(latin, "giving", "supper", _LATIN_GUIDE)
    description = (
        "Two fables of Aesop in Universal Dependencies, with a few frames. Model-labelled, with errors left in."
    )
    english = Corpus.objects.create(name="Demo English", description=description, scheme_name="ud", is_demo=True)
    store_frames(_FRAMES, corpus=english)
    _fill(english, "city-mouse", "crow", _ENGLISH_GUIDE)
