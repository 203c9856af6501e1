"""Arguments in PROIEL trees, where a preposition, subjunction or conjunction bears the label of its phrase."""

from lexicon.syntax.parse import Parse, ancestors
from lexicon.syntax.token import items
from lexicon.valency.induction.lemmas import marker_key
from lexicon.valency.induction.occurrence import Argument, Bridges
from lexicon.valency.induction.rules import Rules, feature

# The label by which a preposition or subjunction governs its complement.
_GOVERNS = {"AuxP": "obl", "AuxC": "pred"}


def arguments(parse: Parse, rules: Rules, head: int, verbal: bool) -> list[Argument]:
    found = []
    for node in parse.children[head]:
        role = rules.roles[parse.words[node].deprel]
        if label := role.argument if verbal else role.complement:
            found += _members(parse, rules, head, node, label)
    if verbal:
        for target, label in _secondary(parse, rules, head):
            for argument in _members(parse, rules, head, target, label):
                argument.shared = True
                found.append(argument)
    return found


def _members(parse: Parse, rules: Rules, head: int, top: int, label: str) -> list[Argument]:
    found, seen = [], {head}
    pending: list[tuple[int, Bridges, str, str]] = [(top, (), "", "")]
    for node, path, marker, member in pending:
        if node in seen:
            continue
        seen.add(node)
        word = parse.words[node]
        bridge = rules.bridges.get(word.upos, "")
        below = [c for c in parse.children[node] if parse.words[c].deprel == _GOVERNS.get(bridge, word.deprel)]
        if not (bridge and below):
            case = feature(parse.analyses[node].features)
            found.append(Argument(node, label, case, word.lemma, member, path, marker))
            continue
        if bridge in _GOVERNS:
            marker = f"{marker} {marker_key(word.lemma)}".lstrip()
        else:
            member = "_Co"
        pending += [(child, (*path, (bridge, node)), marker, member) for child in below]
    return found


def _secondary(parse: Parse, rules: Rules, verb: int) -> list[tuple[int, str]]:
    """The secondary edges of the verb, and of the conjunctions that it is a member of."""
    words = parse.words
    above = list(ancestors(parse.heads, verb))
    sources = [verb]
    for node in above:
        if rules.bridges.get(words[node].upos) != "Coord" or words[node].deprel != words[verb].deprel:
            break
        sources.append(node)
    edges = []
    for source in sources:
        for item in items(words[source].deps):
            target, _, name = item.partition(":")
            label = rules.roles[rules.secondary.get(name, name)].argument
            if not (label and target.isdecimal() and int(target) in parse.nodes):
                continue
            # An unspoken external subject is annotated by an edge to the governing verb.
            if not (int(target) in above and parse.feature(int(target), "POS") == "VERB"):
                edges.append((int(target), label))
    return edges
