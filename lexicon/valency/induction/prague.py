"""Arguments in Prague-style trees, where prepositions, conjunctions and joins head their phrases."""

from itertools import islice

from lexicon.syntax.parse import Parse, ancestors
from lexicon.valency.induction.lemmas import marker_key
from lexicon.valency.induction.occurrence import JOINS, MAX_DEPENDENTS, Argument, Bridges
from lexicon.valency.induction.rules import Rules, feature

# How many bridges above a verb are searched for what it shares.
_SHARING_DEPTH = 8


def arguments(parse: Parse, rules: Rules, head: int, verbal: bool) -> list[Argument]:
    found = _below(parse, rules, head, verbal)
    if verbal and rules.roles[parse.words[head].deprel].member:
        found += _shared(parse, rules, head)
    return found


def _below(parse: Parse, rules: Rules, head: int, verbal: bool) -> list[Argument]:
    words, children, roles = parse.words, parse.children, rules.roles
    found = []
    pending: list[tuple[int, Bridges, str, bool]] = [(head, (), "", False)]
    for parent, path, marker, joined in pending:
        for node in children[parent]:
            word = words[node]
            _, argument, complement, bridge, member, _ = roles[word.deprel]
            # A node has one head, so a walk down can come round only to where it began.
            if node == head:
                continue
            if label := argument if verbal else complement:
                if member or not joined:
                    case = feature(parse.analyses[node].features)
                    found.append(Argument(node, label, case, word.lemma, member, path, marker))
            elif bridge in JOINS:
                pending.append((node, (*path, (bridge, node)), marker, True))
            elif bridge:
                pending.append((node, (*path, (bridge, node)), f"{marker} {marker_key(word.lemma)}".lstrip(), joined))
    return found


def _shared(parse: Parse, rules: Rules, verb: int) -> list[Argument]:
    """What hangs on the verb's joins without being a member of them."""
    words, roles = parse.words, rules.roles
    function = roles[words[verb].deprel].base
    found = []
    for above in islice(ancestors(parse.heads, verb), _SHARING_DEPTH):
        bridge = roles[words[above].deprel].bridge
        if not bridge or len(parse.children[above]) > MAX_DEPENDENTS:
            break
        if bridge not in JOINS:
            continue
        for argument in _below(parse, rules, above, verbal=True):
            join = next((node for kind, node in argument.path if kind in JOINS), 0)
            # An inner join holds further conjuncts if it is marked as a member, or its members have the verb's label.
            conjunct = (argument.label == function or roles[words[join].deprel].member) if join else argument.member
            if not conjunct:
                argument.shared = True
                found.append(argument)
    return found
