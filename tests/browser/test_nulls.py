"""Deciding on null instantiations and marking frames, by the keyboard alone."""

import pytest
from playwright.sync_api import expect

from tests.browser.editor import EditorPage, serious_accessibility_faults
from tests.nulls.samples import ANNOTATED, FABLE, FRESH, english, write_release, written


class Nulls:
    def __init__(self, editor):
        self.editor, self.page = editor, editor.page
        self.panel = self.page.locator("#panel-frames")
        self.active = self.panel.locator(".gap[aria-current]")
        self.sentences = [row["id"] for row in editor.get(f"/api/corpora/{editor.corpus}/sentences/")]

    def open(self, place):
        self.editor.open(self.sentences[place])
        self.settled()

    def settled(self):
        self.editor.saved()
        self.panel.locator("[aria-busy=false]").wait_for()

    def press(self, *keys):
        self.editor.press(*keys)
        self.settled()

    def counts(self):
        rows = self.editor.get(f"/api/corpora/{self.editor.corpus}/frequency-list/")
        return {f"{row['frame']} {row['role']}": (row["dni"], row["ini"], row["cni"]) for row in rows}

    def key_of(self, text):
        return self.active.locator(".candidates button", has_text=text).first.locator("kbd").text_content()

    def headline(self, role):
        return self.panel.locator(f".gap[data-role='{role}'] .headline > span")


@pytest.fixture(scope="module")
def inventory(module_site):
    module_site.run("import_frames", write_release(module_site.home / "release.zip"))


@pytest.fixture
def story(inventory, module_site, page, request):
    name = request.node.name[-40:]
    for file, part, status in (("first", ANNOTATED, "corrected"), ("rest", FRESH, "pre-parsed")):
        path = module_site.home / f"{file}.xml"
        path.write_text(written(english(*part)), encoding="utf-8")
        module_site.run("import_corpus", name, path, "--status", status)
    module_site.log_in(page)
    return Nulls(EditorPage(page, module_site, name))


@pytest.fixture
def fable(open_editor):
    return Nulls(open_editor(FABLE, "--status", "corrected", "--running-text"))


def test_accept_switch_relink_reject_and_undo(story):
    story.open(6)
    expect(story.active).to_contain_text("DNI 3 times")
    castle = story.key_of("The castle")
    expect(story.page.locator(f"#text .mark-candidate[data-badge='{castle}']")).to_have_text("The")
    assert serious_accessibility_faults(story.page) == []

    story.press("y")
    expect(story.active).to_contain_class("decision")
    assert story.counts()["Arriving Goal"] == (4, 0, 0)
    for counts in ((3, 1, 0), (3, 0, 1), (4, 0, 0)):
        story.press("t")
        assert story.counts()["Arriving Goal"] == counts
    story.press(story.key_of("a village"))
    expect(story.headline("Goal")).to_have_text("Goal DNI → a village1")
    expect(story.page.locator("#text .mark-antecedent")).to_have_text(["a", "village"])

    story.press("q")
    expect(story.page.locator("#text .current")).to_contain_text("A monk")
    expect(story.active).to_contain_text("DNI 4 times")
    assert story.key_of("a village") == "1"
    story.press("x", "y")
    expect(story.headline("Goal")).to_have_text("Goal not null")
    story.press("u")
    expect(story.active).to_contain_class("suggestion")

    story.press("u")
    expect(story.page.locator("#text .current")).to_contain_text("A knight")
    story.press("u", "u", "u", "u")
    expect(story.active).to_contain_class("suggestion")
    assert story.counts()["Arriving Goal"] == (3, 0, 0)


def test_a_frame_is_chosen_and_its_roles_are_accepted_declined_marked_or_left_null(story):
    story.open(9)
    story.press("Home", "ArrowRight", "ArrowRight", "g")
    expect(story.page.get_by_role("dialog").get_by_role("option").first).to_contain_text("Arriving")
    story.press("1")
    expect(story.active).to_contain_text("Theme The abbot")
    story.press("y")
    expect(story.active).to_contain_text("Goal to the gate")
    story.press("x")
    expect(story.active.locator(".null-type")).to_have_text("DNI")

    story.press("o", *["ArrowUp"] * 4, "Shift+ArrowRight", " ", *["ArrowRight"] * 4, "Enter")
    expect(story.headline("Goal")).to_have_text("Goal DNI → The castle1 and village1")
    story.press("Backspace")
    expect(story.headline("Goal")).to_have_text("Goal DNI")

    story.editor.choose("g", "Time null")
    expect(story.active).to_contain_text("Time")
    story.press("t")
    assert story.counts()["Arriving Time"] == (0, 1, 0)
    story.editor.choose("g", "Goal")
    story.press("ArrowRight", "Shift+ArrowRight", "Shift+ArrowRight", "Enter")
    expect(story.panel.locator(".overt li")).to_have_text(["Theme The abbot", "Goal to the gate"])
    assert story.counts()["Arriving Goal"] == (3, 0, 0)


def test_latin_nulls_are_linked_folded_flagged_and_finished(fable):
    fable.open(1)
    expect(fable.headline("Sb")).to_have_text("Sb DNI → coruus1")
    fable.press("y", "q")
    expect(fable.page.locator("#text .current")).to_contain_text("uulpes")
    fable.settled()
    fable.press("y", "Home", "Shift+S")
    expect(fable.panel.locator(".flag")).to_have_text("The tree now fills Sb with “uulpes”.")
    assert list(fable.counts()) == ["sedeo Sb"]
    fable.press("n", "x")
    expect(fable.panel.locator(".flag")).to_have_count(0)

    fable.press("q")
    expect(fable.page.locator("#predictable")).to_contain_text("rideo Sb DNI; laudas Sb DNI")
    fable.press("y", "y", "Control+Enter")
    expect(fable.page.locator("#frames-status")).to_have_value("corrected")
    assert fable.counts() == dict.fromkeys(["laudo Sb", "rideo Sb", "sedeo Sb"], (1, 0, 0))

    fable.panel.get_by_role("link", name="All links").press("Enter")
    expect(fable.page.locator("#links .antecedent")).to_have_text("coruus")
    expect(fable.page.locator("#links path[d]")).to_have_count(1)
    assert serious_accessibility_faults(fable.page) == []


def test_decisions_made_without_a_connection_show_at_once_and_are_saved_later(fable):
    fable.open(1)
    fable.page.context.set_offline(True)
    fable.editor.press("t", "t")
    expect(fable.headline("Sb")).to_have_text("Sb CNI")
    fable.page.context.set_offline(False)
    fable.settled()
    assert fable.counts() == {"sedeo Sb": (0, 0, 1)}


def test_switching_the_type_all_the_way_round_brings_the_chosen_antecedent_back(fable):
    fable.open(1)
    fable.press(fable.key_of("caseum"))
    fable.headline("Sb").click()
    fable.press("t", "t", "t")
    expect(fable.headline("Sb")).to_have_text("Sb DNI → caseum1")


def test_a_slot_that_an_applied_frame_leaves_empty_is_asked_about(fable):
    fable.open(0)
    detail = {"token": 3, "slots": [{"label": "Obj", "feature": "dat", "marker": ""}], "steps": []}
    fable.page.evaluate("detail => document.dispatchEvent(new CustomEvent('valency:missing', { detail }))", detail)
    fable.press("t")
    assert fable.counts() == {"teneo Obj[dat]": (0, 1, 0)}


def test_a_digit_or_backspace_decides_nothing_while_the_annotator_is_elsewhere_in_an_open_tree(open_editor):
    nulls = Nulls(open_editor(FABLE, "--running-text"))
    nulls.open(1)
    nulls.editor.select("arbore")
    nulls.press("1", "Backspace")
    expect(nulls.page.locator("#message")).to_contain_text("Press n")
    assert nulls.editor.stored()["version"] == 1
    nulls.press("n", "1")
    expect(nulls.panel.locator(".gap.decision")).to_contain_text("Sb DNI → coruus")
