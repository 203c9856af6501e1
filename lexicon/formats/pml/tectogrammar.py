"""The frames in a .t layer: each verb with its core roles, overt or omitted, and the coreference between words."""

from collections.abc import Iterator

from lexicon.formats.markup.elements import Element
from lexicon.formats.pml.nodes import bare, children, descendants, is_set, parent_of, references
from lexicon.syntax.frames import Frame, NullType, Role, Span

CORE = ("ACT", "PAT", "ADDR", "EFF", "ORIG")
NULL_LEMMAS = {"#Gen": NullType.INI, "#PersPron": NullType.DNI}
COREFERENCE = ("coref_text.rf", "coref_gram.rf")
LINKS = ("atree.rf", "a/lex.rf", "a/aux.rf", "compl.rf", *COREFERENCE)


def _is_coordination(node: Element) -> bool:
    return bool(node.findtext("nodetype") == "coap")


def members(node: Element) -> list[Element]:
    if not _is_coordination(node):
        return [node]
    return [member for below in children(node) if is_set(below, "is_member") for member in members(below)]


def null_type(node: Element) -> NullType | None:
    return NULL_LEMMAS.get(node.findtext("t_lemma")) if is_set(node, "is_generated") else None


def fillers(predicate: Element) -> dict[str, list[Element]]:
    """By functor, through coordination, with those that it shares with the verbs it is coordinated with."""
    below, node = children(predicate), predicate
    while is_set(node, "is_member") and (node := parent_of(node)) is not None and _is_coordination(node):
        below += [shared for shared in children(node) if not is_set(shared, "is_member")]
    found: dict[str, list[Element]] = {}
    for member in (member for node in below for member in members(node)):
        found.setdefault(next(iter(references(member, "functor")), ""), []).append(member)
    return found


class Tectogrammar:
    def __init__(self, roots: list[Element], keys: dict[str, int]) -> None:
        """`keys` gives the token of each analytical node."""
        self.roots, self.keys = roots, keys
        self.nodes = {node.get("id"): node for root in roots for node in (root, *descendants(root))}

    def key(self, node: Element) -> int | None:
        return self.keys.get(bare(node.findtext("a/lex.rf")))

    def referenced(self) -> set[str]:
        return {id for node in self.nodes.values() for link in LINKS for id in references(node, link)}

    def is_predicate(self, node: Element) -> bool:
        return node.findtext("gram/sempos") == "v" and not is_set(node, "is_generated") and bool(self.key(node))

    def frames(self) -> Iterator[Frame]:
        for id, node in self.nodes.items():
            if not (key := self.key(node)) or is_set(node, "is_generated"):
                continue
            if self.is_predicate(node):
                lemma = node.findtext("t_lemma") or ""
                name = next(iter(references(node, "val_frame.rf")), lemma)
                yield Frame(name, (key,), lemma, self.roles(node), inventory="pml", ref=id)
            if antecedents := self.antecedents([node]):
                roles = [Role("Coreferent", tuple(sorted({key for span in antecedents for key in span})), ref=id)]
                yield Frame("Coreference", (key,), roles=roles, inventory="pml", pseudo=True, ref=f"{id} coreference")

    def roles(self, predicate: Element) -> list[Role]:
        found = fillers(predicate)
        return [self._role(name, found[name]) for name in CORE if name in found]

    def _role(self, name: str, nodes: list[Element]) -> Role:
        role = Role(name, ref=nodes[0].get("id"))
        if all(map(null_type, nodes)):
            role.null, role.antecedents = null_type(nodes[0]), self.antecedents(nodes)
        else:
            role.span = tuple(sorted({key for node in nodes if (key := self.key(node))}))
        return role

    def antecedents(self, nodes: list[Element]) -> tuple[Span, ...]:
        """The first tokens that coreference leads to, through any generated nodes on the way.

        A chain may end in an understood pronoun, "(that) which moves". Its relative clause's verb stands for it.
        """
        found, seen = [], {node.get("id") for node in nodes}
        pending = [target for node in nodes for target in self._linked(node)]
        for node in pending:
            if node.get("id") not in seen:
                seen.add(node.get("id"))
                if key := self.key(node):
                    found.append((key,))
                else:
                    pending += self._linked(node) or fillers(node).get("RSTR", [])
        return tuple(dict.fromkeys(found))

    def _linked(self, node: Element) -> list[Element]:
        return [self.nodes[id] for link in COREFERENCE for id in references(node, link) if id in self.nodes]
