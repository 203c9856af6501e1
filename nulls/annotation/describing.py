"""A sentence's frames, suggestions and decisions, as the editor and the API give them."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import asdict
from textwrap import shorten
from typing import Any

from lexicon.syntax.frames import Frame, NullType
from lexicon.treebank.derived.derivation import clipped
from lexicon.treebank.models import Tree
from nulls.annotation import flags, frequencies
from nulls.annotation.advice import Adviser, Gap, all_frames
from nulls.annotation.proposing import frames_for, frames_named, roles_for
from nulls.annotation.state import REJECTED, VALENCY, is_overt
from nulls.frames.entries import Entry, frame_entry, in_order
from nulls.inventory.definitions import FUNCTORS, FrameDefinition, RoleDefinition
from nulls.inventory.release import NAME as FRAMENET
from nulls.methods.clauses import AGENT, OBJECT, SUBJECT
from nulls.methods.contributions import counted_name
from nulls.methods.evidence import ROLE, Key
from nulls.methods.suggestion import Antecedent

Data = dict[str, Any]
# Offered for any verb, beside those that the lexicon has for it.
SLOTS = tuple(map(RoleDefinition, (SUBJECT, OBJECT, "Obj[dat]", "Obj[abl]", "Obj[gen]", "Obj[inf]", AGENT, "PNom")))


def definition_for(adviser: Adviser, name: str, inventory: str) -> FrameDefinition | None:
    if inventory == "pml":
        return FrameDefinition(name, FUNCTORS)
    return FrameDefinition(name, SLOTS) if inventory == VALENCY else adviser.inventory.get(name)


def role_choices(definition: FrameDefinition | None) -> list[Data]:
    roles = sorted(definition.roles if definition else (), key=lambda role: not role.is_core)
    return [{"name": role.name, "core": role.is_core, "definition": role.definition[:200]} for role in roles]


class Description:
    def __init__(self, adviser: Adviser, tree: Tree) -> None:
        self.adviser, self.tree = adviser, tree
        self.annotation = adviser.surroundings.annotation(tree)

    def quote(self, span: Iterable[int]) -> Data:
        return self.adviser.surroundings.quote(self.tree, span)._asdict()

    def candidates(self, ranked: Iterable[Antecedent]) -> list[Data]:
        return [
            self.quote(each.span) | {"score": round(float(each.score), 3), "reason": each.reason} for each in ranked
        ]

    def sentence(self) -> Data:
        by_frame = defaultdict(list)
        for gap in self.gaps(self.adviser.gaps(self.tree)):
            by_frame[gap["frame"]].append(gap)
        frames = [
            self._frame(id, frame) | {"gaps": self._with_proposals(id, by_frame[id])}
            for id, frame in all_frames(self.annotation).items()
        ]
        place = self.annotation.bare.node_of
        return {
            "sentence": self.tree.sentence_id,
            "version": self.tree.version,
            "status": self.annotation.status,
            "frames": sorted(frames, key=lambda frame: place.get(frame["target"][0], 0)),
        }

    def _with_proposals(self, id: str, gaps: list[Data]) -> list[Data]:
        """The roles for which words are proposed come first, since they decide what is left to be null."""
        others = {gap["role"]: gap for gap in gaps}
        proposed: list[Data] = [
            others.pop(role, self._gap(Gap(id, self.annotation.frames[id], role)) | {"counts": []})
            | {"proposal": self.quote(span) | {"score": round(score, 3), "reason": reason}}
            for role, span, score, reason in roles_for(self.adviser, self.tree, id)
        ]
        return [*sorted(proposed, key=lambda gap: gap["proposal"]["span"]), *others.values()]

    def frame_proposals(self, word: int, text: str) -> list[Data]:
        found = frames_named(self.adviser, self.tree, word, text) if text else frames_for(self.adviser, self.tree, word)
        self.adviser.inventory.fetch([frame.name for frame, _ in found])
        described = []
        for frame, reason in found:
            definition = definition_for(self.adviser, frame.name, frame.inventory) or FrameDefinition(frame.name)
            unit = definition.unit(frame.lexical_unit)
            described.append(
                {"name": frame.name, "inventory": frame.inventory, "unit": frame.lexical_unit, "target": frame.target}
                | {"definition": shorten((unit and unit.definition) or definition.definition, 120, placeholder="…")}
                | {"reason": reason, "roles": [role.name for role in definition.roles]}
            )
        return described

    def _frame(self, id: str, frame: Frame) -> Data:
        entry = self.annotation.entries.get(id) or frame_entry(frame)
        definition = definition_for(self.adviser, frame.name, frame.inventory)
        overt = [role for _, role in in_order(entry["roles"]) if is_overt(role)]
        if frame.inventory == VALENCY:
            overt = [
                {"name": name, "span": span} for name, span in flags.filled_slots(self.annotation.bare, entry).items()
            ]
        return {
            "id": id,
            "name": frame.name,
            "inventory": frame.inventory,
            "unit": frame.lexical_unit,
            "pseudo": frame.pseudo,
            "target": frame.target,
            "text": self.annotation.bare.text(frame.target),
            "url": self.adviser.inventory.url(frame.name) if frame.inventory == "framenet" else "",
            "definition": definition.definition[:400] if definition else "",
            "flag": flags.frame_flag(self.annotation.bare, entry),
            "roles": [self._overt(entry, role) for role in overt],
            "choices": role_choices(definition),
        }

    def _overt(self, entry: Entry, role: Entry) -> Data:
        return self.quote(role.get("span", ())) | {
            "name": role["name"],
            "incorporated": "incorporated" in role,
            "layers": {name: value for name, value in role.get("attributes", {}).items() if name in ("GF", "PT")},
            "flag": flags.role_flag(self.annotation.bare, entry, role),
        }

    def gaps(self, gaps: list[Gap]) -> list[Data]:
        frames = {counted_name(gap.frame) for gap in gaps}
        counts = frequencies.by_corpus(self.adviser.corpora, frames) if gaps else {}
        keys = [Key(ROLE, gap.frame.name, gap.role) for gap in gaps]
        background = self.adviser.suggester.background.tallies(keys)
        described = []
        for gap, key in zip(gaps, keys, strict=True):
            own = counts.get((clipped(counted_name(gap.frame)), clipped(gap.role)), {})
            sources = [(corpus.name, own.get(corpus.name, Counter())) for corpus in self.adviser.corpora]
            sources.append((FRAMENET, Counter(background.get(key, {}))))
            tallies = [
                {"name": name, REJECTED: seen[REJECTED]} | {type.lower(): seen[type] for type in NullType}
                for name, seen in sources
                if any(seen[outcome] for outcome in (*NullType, REJECTED))
            ]
            described.append(self._gap(gap) | {"counts": tallies})
        return described

    def _gap(self, gap: Gap) -> Data:
        offer = gap.offer and asdict(gap.offer) | {"antecedents": list(map(self.quote, gap.offer.antecedents))}
        return {
            "frame": gap.frame_id,
            "role": gap.role,
            "suggestion": offer,
            "candidates": self.candidates(gap.candidates),
            "decision": gap.decision and self._decision(self.annotation.entries[gap.frame_id], gap.decision),
        }

    def _decision(self, entry: Entry, role: Entry) -> Data:
        antecedents = list(map(self.quote, role.get("antecedents", ())))
        flag = flags.role_flag(self.annotation.bare, entry, role)
        return {"type": role.get("null"), "antecedents": antecedents, "flag": flag}
