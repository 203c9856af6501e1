"""Decisions that the tree has come to contradict. Deciding again, or undoing the tree's edit, clears a flag."""

from collections.abc import Iterator

from lexicon.valency.induction.lemmas import entry_key, headword
from nulls.annotation.state import LOST, REJECTED, VALENCY, is_overt
from nulls.frames.entries import Entry
from nulls.methods.clauses import SUBJECT, Clause, clauses
from nulls.methods.reading import Reading


def clause_at(reading: Reading, entry: Entry) -> Clause | None:
    found = reading.derived(clauses)
    return next((found[node] for node in reading.nodes(entry["target"]) if node in found), None)


def _filled(clause: Clause) -> dict[str, list[int]]:
    slots = {name: [member.node for slot in slots for member in slot.members] for name, slots in clause.slots.items()}
    return slots | ({SUBJECT: clause.subjects} if clause.subjects else {})


def filled_slots(reading: Reading, entry: Entry) -> dict[str, list[int]]:
    """The keys of the words in each slot of the frame's verb."""
    clause, words = clause_at(reading, entry), reading.parse.words
    return {name: [words[node].key for node in nodes] for name, nodes in _filled(clause).items()} if clause else {}


def grounds(reading: Reading, entry: Entry) -> Entry:
    """What a verdict keeps of the tree that it was made on."""
    clause = clause_at(reading, entry)
    return {"slots": sorted(_filled(clause)), "voice": clause.voice} if clause else {}


def contradiction(reading: Reading, entry: Entry, role: Entry) -> str:
    """Why the tree no longer bears out a decision on a role that is not overt, or ""."""
    clause, verdict = clause_at(reading, entry), role.get("verdict", {})
    filled = _filled(clause) if clause else {}
    if entry["inventory"] == VALENCY:
        if clause is None:
            return "The tree no longer has a verb here."
        if clause.entry != entry_key(entry["name"]):
            verb = headword(reading.parse.words[clause.node].lemma)
            return f"The verb is now {verb}; this was decided for {entry['name']}."
        if role["name"] in filled:
            return f"The tree now fills {role['name']} with “{reading.parse.words[filled[role['name']][0]].form}”."
    elif "slots" in verdict:
        covered = {node for other in entry["roles"].values() for node in reading.nodes(other.get("span", ()))}
        for name, nodes in filled.items():
            if name not in verdict["slots"] and covered.isdisjoint(nodes):
                return (
                    f"The tree has gained “{reading.parse.words[nodes[0]].form}” as {name}, which may fill this role."
                )
    if clause and verdict.get("voice", clause.voice) != clause.voice:
        return f"The verb is now {clause.voice}; this was decided when it was {verdict['voice']}."
    return ""


def role_flag(reading: Reading, entry: Entry, role: Entry) -> str:
    if REJECTED in role:
        return ""
    if LOST in role:
        return "Its words have been deleted." if is_overt(role) else "Its antecedent has been deleted."
    if not is_overt(role):
        return contradiction(reading, entry, role)
    head = reading.node_of.get(role.get("subtree", 0))
    if head and reading.parse.subtree(head) != reading.nodes(role["span"]):
        return f"It was the subtree of “{reading.parse.words[head].form}”, which has changed."
    return ""


def frame_flag(reading: Reading, entry: Entry) -> str:
    return "" if reading.nodes(entry["target"]) else "The frame's word has been deleted."


def flags_of(reading: Reading, entry: Entry) -> Iterator[str]:
    if flag := frame_flag(reading, entry):
        yield f"{entry['name']}: {flag}"
        return
    for role in entry["roles"].values():
        if flag := role_flag(reading, entry, role):
            yield f"{entry['name']}, {role['name']}: {flag}"
