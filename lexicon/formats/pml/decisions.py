"""Carries edits of words, frames and null instantiations into the .t layer."""

from copy import deepcopy

from lexicon.formats.markup.elements import Element, add, child, new, parse, remove, unused
from lexicon.formats.pml.nodes import (
    bare,
    children,
    descendants,
    is_set,
    parent_of,
    references,
    set_children,
    set_list,
    set_member,
)
from lexicon.formats.pml.tectogrammar import COREFERENCE, LINKS, Tectogrammar, fillers, members, null_type
from lexicon.syntax.frames import Frame, NullType, Role, Span
from lexicon.syntax.token import Token

# A node must have a functor. One that a person took out of its role gets the PDT's vaguest: "with regard to".
_NO_ROLE = "REG"


class Decisions:
    def __init__(self, trees: list[tuple[int, str]], dangling: list[str], prefix: str) -> None:
        self._slots = {parse(xml): slot for slot, xml in trees}
        self._dangling, self._prefix = set(dangling), prefix
        # By token key: its analytical node's id, that of its tree, and its lemma.
        self._words: dict[int, tuple[str, str, str]] = {}
        self._frames: list[Frame] = []

    def note(self, tree: str, words: list[tuple[Token, str]], frames: list[Frame]) -> None:
        self._words.update({word.key: (node, tree, word.lemma) for word, node in words})
        self._frames += [frame for frame in frames if frame.inventory == "pml"]

    def trees(self) -> list[tuple[int, Element]]:
        keys = {node: key for key, (node, _, _) in self._words.items()}
        self._order = {tree: place for place, tree in enumerate(dict.fromkeys(t for _, t, _ in self._words.values()))}
        self._roots: dict[str, Element] = {}
        self._layer = layer = Tectogrammar(self._follow_sentences(keys), keys)
        self._used = set(layer.nodes)
        self._own = {layer.key(node): node for node in layer.nodes.values() if not is_set(node, "is_generated")}
        self._follow_mergers()
        self._apply({frame.ref: frame for frame in layer.frames()})
        nodes = [node for root in layer.roots for node in (root, *descendants(root))]
        self._drop_broken_links(nodes, {node.get("id") for node in nodes} | keys.keys() | self._order.keys())
        return [(self._slots.get(root, 0), root) for root in layer.roots]

    def _follow_sentences(self, keys: dict[str, int]) -> list[Element]:
        """The trees whose sentences are still there. That of a joined sentence goes under its new root."""
        kept = []
        for root in self._slots:
            tree = bare(root.findtext("atree.rf"))
            if tree and tree not in self._order and tree not in self._dangling:
                own = (node for node in descendants(root) if not is_set(node, "is_generated"))
                key = next((keys[id] for node in own for id in references(node, "a/lex.rf") if id in keys), None)
                if key is None:
                    continue
                if (tree := self._words[key][1]) in self._roots:
                    last = self._last_order(self._roots[tree])
                    for order in (node.find("deepord") for node in descendants(root)):
                        if order is not None and (order.text or "").isdecimal():
                            order.text = str(int(order.text) + last)
                    set_children(self._roots[tree], children(self._roots[tree]) + children(root))
                    continue
                set_member(root, "atree.rf", self._prefix + tree)
            self._roots[tree] = root
            kept.append(root)
        return kept

    def _follow_mergers(self) -> None:
        """A word that was merged with the one before it has lost its analytical node, and takes that one's."""
        for frame in (frame for frame in self._frames if not frame.pseudo):
            for ref, span in [(frame.ref, frame.target), *((role.ref, role.span) for role in frame.roles)]:
                node = self._layer.nodes.get(ref)
                if node is None or not span or span[0] not in self._words or self._layer.key(node):
                    continue
                analytical, _, lemma = self._words[span[0]]
                is_same = ref == frame.ref or node.findtext("t_lemma") == lemma
                absorbed = self._own.get(span[0])
                if is_same and references(node, "a/lex.rf") and (absorbed is None or node in absorbed.iterancestors()):
                    if absorbed is not None:
                        remove(absorbed.findall("a/lex.rf"))
                    set_member(child(node, "a"), "lex.rf", self._prefix + analytical)
                    self._own[span[0]] = node

    def _apply(self, before: dict[str, Frame]) -> None:
        matched = [(frame, before.pop(frame.ref, None)) for frame in self._frames]
        for frame in before.values():
            node = self._layer.nodes[frame.ref.partition(" ")[0]]
            if frame.pseudo:
                self._link(node, ())
            else:
                self._frame(node, Frame(frame.lexical_unit, frame.target, frame.lexical_unit), frame)
        for frame, was in matched:
            if not (key := next((key for key in frame.target if key in self._words), None)):
                continue
            node = self._node(key)
            if frame.pseudo:
                spans = [role.span for role in frame.roles if role.name == "Coreferent"]
                if spans != [role.span for role in (was.roles if was else [])]:
                    self._link(node, tuple((key,) for span in spans for key in span))
            else:
                if was is None or was.target != frame.target:
                    set_member(child(node, "gram"), "sempos", "v")
                    was = Frame("", (key,), roles=self._layer.roles(node))
                self._frame(node, frame, was)

    def _frame(self, node: Element, frame: Frame, was: Frame) -> None:
        if frame.name != was.name:
            set_member(node, "val_frame.rf", "" if frame.name == node.findtext("t_lemma") else f"v#{frame.name}")
        before = {role.name: role for role in was.roles}
        for role in frame.roles:
            old = before.pop(role.name, None)
            if old is None or self._state(old) != self._state(role):
                self._role(node, role)
        for name in before:
            self._role(node, Role(name))

    def _state(self, role: Role) -> tuple[NullType | None, set[int]]:
        return role.null, set(sum(role.antecedents, role.span)) & self._words.keys()

    def _role(self, predicate: Element, role: Role) -> None:
        for node in fillers(predicate).get(role.name, []):
            if null_type(node) and parent_of(node) in predicate.iterancestors():
                self._unshare(node)
        present = fillers(predicate).get(role.name, [])
        if role.null:
            wanted = [node for node in present if null_type(node)][:1] or [self._new(predicate, "")]
            self._make_null(wanted[0], role)
        else:
            wanted = [node for node in present if self._layer.key(node) in role.span] or self._heads(role.span)
        for node in wanted:
            if node not in present and node is not predicate and node not in predicate.iterancestors():
                self._move(node, predicate)
                set_member(node, "is_member", "")
                set_member(node, "functor", role.name)
        for node in (node for node in present if node not in wanted):
            if null_type(node):
                above = parent_of(node)
                set_children(above, [each for each in children(above) if each is not node] + children(node))
            else:
                set_member(node, "functor", _NO_ROLE)

    def _unshare(self, node: Element) -> None:
        """Give each of the coordinated verbs an omitted argument of its own, since people decide on each apart."""
        first, *others = members(parent_of(node))
        for member in others:
            twin = deepcopy(node)
            remove(twin.findall("children"))
            twin.set("id", unused(node.get("id"), self._used))
            set_children(member, [*children(member), twin])
        self._move(node, first)

    def _make_null(self, node: Element, role: Role) -> None:
        definite = role.null == NullType.DNI
        if null_type(node) != (NullType.DNI if definite else NullType.INI):
            set_member(node, "is_generated", "1")
            set_member(node, "nodetype", "complex" if definite else "qcomplex")
            set_member(node, "t_lemma", "#PersPron" if definite else "#Gen")
            remove(node.findall("gram"))
            if definite:
                add(add(node, "gram"), "sempos", text="n.pron.def.pers")
        self._link(node, role.antecedents)

    def _link(self, node: Element, antecedents: tuple[Span, ...]) -> None:
        remove(member for name in (*COREFERENCE, "coref_special") for member in node.findall(name))
        set_list(node, "coref_text.rf", [head.get("id") for span in antecedents for head in self._heads(span)[:1]])

    def _heads(self, span: Span) -> list[Element]:
        """The span's highest nodes."""
        keys = [key for key in span if key in self._words]
        nodes = [self._own[key] for key in keys if key in self._own] or [self._node(key) for key in keys[:1]]
        return [node for node in nodes if not any(above in nodes for above in node.iterancestors())]

    def _node(self, key: int) -> Element:
        """The word's own node, made if it has none."""
        if key not in self._own:
            analytical, tree, lemma = self._words[key]
            self._own[key] = self._new(self._root(tree), lemma)
            add(add(self._own[key], "a"), "lex.rf", text=self._prefix + analytical)
        return self._own[key]

    def _root(self, tree: str) -> Element:
        if tree not in self._roots:
            root = self._roots[tree] = new("LM", {"id": unused(f"t-{tree.removeprefix('a-')}", self._used)})
            add(root, "atree.rf", text=self._prefix + tree)
            add(root, "deepord", text="0")
            places = (self._order.get(bare(each.findtext("atree.rf")), -1) for each in self._layer.roots)
            later = next((i for i, place in enumerate(places) if place > self._order[tree]), len(self._layer.roots))
            self._layer.roots.insert(later, root)
        return self._roots[tree]

    def _new(self, above: Element, lemma: str) -> Element:
        root = [above, *above.iterancestors()][-1]
        node = new("LM", {"id": unused(f"{root.get('id')}-n", self._used)})
        order = str(self._last_order(root) + 1)
        for name, value in {"nodetype": "complex", "t_lemma": lemma, "functor": _NO_ROLE, "deepord": order}.items():
            add(node, name, text=value)
        set_children(above, [*children(above), node])
        return node

    @staticmethod
    def _last_order(root: Element) -> int:
        return max((int(e.text) for e in root.iter("deepord") if (e.text or "").isdecimal()), default=0)

    @staticmethod
    def _move(node: Element, above: Element) -> None:
        if (old := parent_of(node)) is not above:
            set_children(old, [each for each in children(old) if each is not node])
            set_children(above, [*children(above), node])

    def _drop_broken_links(self, nodes: list[Element], present: set[str]) -> None:
        present |= self._dangling
        for holder in (holder for node in nodes for link in LINKS for holder in node.findall(link)):
            values = [text.strip() for text in holder.itertext() if text.strip()]
            if (sound := [value for value in values if bare(value) in present]) != values:
                set_list(holder.getparent(), holder.tag, sound)
