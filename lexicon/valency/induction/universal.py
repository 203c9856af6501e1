"""Arguments in Universal Dependencies, where content words head their phrases."""

from lexicon.syntax.parse import ROOT, Parse
from lexicon.valency.induction.lemmas import marker_key
from lexicon.valency.induction.occurrence import Argument, Bridges
from lexicon.valency.induction.rules import Rules, feature

_CLAUSAL = ("csubj", "ccomp", "xcomp", "acl")


def arguments(parse: Parse, rules: Rules, head: int, verbal: bool) -> list[Argument]:
    words, roles = parse.words, rules.roles
    clause, found = head, []
    if verbal and roles[words[head].deprel].base == rules.copula and parse.heads[head] > ROOT:
        clause = parse.heads[head]
        found = _members(parse, rules, head, clause, "PNom")
    for node in parse.children[clause]:
        role = roles[words[node].deprel]
        label = role.argument if verbal else role.complement
        if label and (clause == head or role.base in rules.subjects):
            found += _members(parse, rules, head, node, label)
    if verbal and roles[words[clause].deprel].bridge == "Coord":
        found += _shared_subject(parse, rules, head, clause, found)
    return found


def _members(parse: Parse, rules: Rules, head: int, top: int, label: str) -> list[Argument]:
    words, roles = parse.words, rules.roles
    if top == head:
        return []
    if not parse.children[top]:
        return [Argument(top, label, feature(parse.analyses[top].features), words[top].lemma)]
    found = []
    pending: list[tuple[int, Bridges, str, str]] = [(top, (), "", "")]
    for node, path, marker, member in pending:
        case, own = feature(parse.analyses[node].features), ""
        markers: Bridges = ()
        joins: dict[str, list[int]] = {}
        for child in parse.children[node]:
            role = roles[words[child].deprel]
            if role.bridge == "AuxP" or (role.bridge == "AuxC" and label != "PNom"):
                markers += ((role.bridge, child),)
                own = f"{own} {marker_key(words[child].lemma)}".lstrip()
            elif role.bridge in ("Coord", "Apos"):
                if child not in (head, top) and not (label == "PNom" and _is_clause(parse, rules, child)):
                    joins.setdefault(role.bridge, []).append(child)
            elif role.base == rules.copula and label.startswith(_CLAUSAL):
                # The mood of such a clause stands on its copula.
                case = feature(parse.analyses[child].features)
        if own:
            marker, path = own, tuple(step for step in path if step[0] in ("Coord", "Apos")) + markers
        for kind, suffix in (("Coord", "_Co"), ("Apos", "_Ap")):
            if kind in joins:
                path, member = (*path, (kind, joins[kind][0])), suffix
                pending += [(child, path, marker, member) for child in joins[kind]]
        found.append(Argument(node, label, case, words[node].lemma, member, path, marker))
    return found


def _is_clause(parse: Parse, rules: Rules, node: int) -> bool:
    below = (rules.roles[parse.words[child].deprel].base for child in parse.children[node])
    return parse.feature(node, "POS") == "VERB" or any(base == rules.copula or base in rules.subjects for base in below)


def _shared_subject(parse: Parse, rules: Rules, verb: int, clause: int, own: list[Argument]) -> list[Argument]:
    """A conjunct without a subject takes that of the first conjunct, unless the two differ in person or number."""
    first = parse.heads[clause]
    if first <= ROOT or any(rules.is_subject(argument.label) for argument in own):
        return []
    if parse.feature(first, "VerbForm") == "Fin" == parse.feature(verb, "VerbForm") and any(
        parse.feature(first, name) != parse.feature(verb, name) for name in ("Person", "Number")
    ):
        return []
    found = []
    for node in parse.children[first]:
        role = rules.roles[parse.words[node].deprel]
        if role.base in rules.subjects:
            found += _members(parse, rules, verb, node, role.argument)
    for argument in found:
        argument.shared = True
    return found
