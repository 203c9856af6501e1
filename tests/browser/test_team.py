"""A whole campaign, from invitations to the export."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.editor import EditorPage, serious_accessibility_faults
from tests.browser.site import PASSWORD
from tests.corpora import LATIN

# As a parser might give it: in the first sentence, the subject's label and one object's head are wrong.
PARSED = LATIN.replace("4\tSb", "4\tAtr", 1).replace("casC|gen1\t4", "casC|gen1\t3", 1)


def team_page(page, site, section):
    page.goto(f"{site.url}/corpora/latin/")
    page.get_by_role("link", name="Team").click()
    page.get_by_role("navigation", name="Team").get_by_role("link", name=section).click()
    expect(page.get_by_role("heading", level=1)).to_have_text(section)


def invite(manager, site, role, places):
    team_page(manager, site, "People")
    form = manager.locator("form", has_text="Invite by link")
    form.get_by_label("Role").select_option(label=role)
    form.get_by_label("For how many people").fill(str(places))
    form.get_by_role("button").click()
    return manager.get_by_label("Copy this link").input_value()


def join(page, link, name):
    page.goto(link)
    page.get_by_label("Username").fill(name)
    page.get_by_label("Password:", exact=True).fill(PASSWORD)
    page.get_by_label("Password confirmation").fill(PASSWORD)
    page.get_by_role("button", name="Make an account and join").click()
    expect(page.get_by_text("Welcome to latin")).to_be_visible()
    return page


def assign(manager, first, last, annotator, second=None):
    if not manager.get_by_label("From sentence").is_visible():
        manager.get_by_text("New assignment").click()
    manager.get_by_label("From sentence").fill(str(first))
    manager.get_by_label("To sentence").fill(str(last))
    manager.get_by_label("Annotator:", exact=True).select_option(annotator)
    if second:
        manager.get_by_label("Second annotator").select_option(second)
        manager.get_by_label("Blind share").fill("100")
    manager.get_by_role("button", name="Assign").click()
    expect(manager.get_by_text(f"Assigned. {annotator} finds it")).to_be_visible()


def take_up(page, site, action):
    page.goto(site.url)
    page.get_by_role("region", name="Your work").get_by_role("link", name=action).first.click()
    return EditorPage(page, site, "latin").ready()


def finish(editor, number):
    expect(editor.page.locator("#place")).to_contain_text(f"· {number}")
    editor.press("Enter")
    editor.saved()


def decide_on_the_subject(editor, key):
    """Accept or reject the suggestion that "dormit" leaves its subject unsaid."""
    panel = editor.page.locator("#panel-frames")
    expect(panel.locator("[aria-busy=false]")).to_contain_text("dormit")
    expect(panel.locator("#open-nulls")).to_contain_text("1 to decide")
    editor.press(key)
    editor.saved()


@pytest.fixture
def people(site, new_page):
    site.import_text("latin", PARSED)
    manager = new_page()
    site.log_in(manager)
    annotators, reviewers = invite(manager, site, "Annotator", 2), invite(manager, site, "Reviewer", 1)
    links = {"anna": annotators, "ben": annotators, "rita": reviewers}
    return manager, *(join(new_page(), link, name) for name, link in links.items())


def test_two_annotators_and_a_reviewer_take_sentences_from_assignment_to_export(site, people):
    manager, anna, ben, rita = people
    team_page(manager, site, "Assignments")
    assign(manager, 1, 1, "anna", "ben")
    assign(manager, 2, 2, "anna")
    assign(manager, 3, 3, "anna", "ben")

    # Both mend the subject. Only Anna mends the head, and she also spoils a label.
    editor = take_up(anna, site, "Continue")
    expect(anna.locator("#panel-teamwork")).to_contain_text("your own version")
    editor.select("magister")
    editor.press("Shift+S")
    expect(anna.get_by_role("link", name="Guidelines: Sb")).to_have_attribute(
        "href", "/corpora/latin/guidelines/#label-Sb"
    )
    editor.select("puero")
    editor.attach("dat")
    editor.select("librum")
    editor.press("Shift+D")
    finish(editor, 1)
    editor = take_up(anna, site, "Continue")
    expect(anna.locator("#place")).to_contain_text("· 2")
    editor.select("librum")
    editor.press("Shift+D")
    finish(editor, 2)
    decide_on_the_subject(editor, "y")
    finish(editor, 3)

    editor = take_up(ben, site, "Continue")
    assert editor.column("deprel")[:3] == ["Atr", "Obj", "Obj"]
    team_page(rita, site, "Agreement")
    expect(rita.get_by_text("No sentence has been finished by two people")).to_be_visible()
    editor.select("magister")
    editor.press("Shift+S")
    finish(editor, 1)
    decide_on_the_subject(editor, "x")
    finish(editor, 3)

    editor = take_up(rita, site, "Review")
    editor.press("'")
    editor.type("Is librum no object?")
    editor.saved()
    editor = take_up(anna, site, "Revise")
    expect(anna.locator("#panel-teamwork")).to_contain_text("rita sent this back: Is librum no object?")
    editor.select("librum")
    editor.press("Shift+O")
    finish(editor, 2)
    editor = take_up(rita, site, "Review")
    editor.press("Enter")
    editor.saved()

    team_page(rita, site, "Agreement")
    expect(rita.get_by_role("row", name="anna and ben 2 77.8 88.9 88.9")).to_be_visible()
    expect(rita.get_by_role("row", name="INI/DNI type 1 1 0.0")).to_be_visible()
    rita.get_by_role("table", name="By value").get_by_role("link", name="Adv").click()
    rita.get_by_role("link", name="magister puero").click()
    editor.ready()
    expect(rita.locator("#overlay .edge.enhanced .label")).to_have_text(["2 Obj", "2 Obj"])
    assert not serious_accessibility_faults(rita)
    editor.press("Enter")
    expect(rita.get_by_role("alert")).to_contain_text("Decide every disagreement first")
    editor.press("2", "2", "Enter")
    expect(rita.get_by_role("button", name="not null")).to_be_visible()
    editor.ready().press("u")
    expect(rita.get_by_text("2 of 2 to decide")).to_be_visible()
    editor.ready().press("1", "2", "Enter")
    expect(rita.get_by_role("button", name="not null")).to_be_visible()
    editor.ready().press("1", "Enter")
    expect(rita.get_by_text("Nothing waits for adjudication")).to_be_visible()

    team_page(manager, site, "Progress")
    expect(manager.get_by_role("row", name=re.compile("^reviewed .* 3 15$"))).to_be_visible()
    expect(manager.get_by_role("row", name="Pre-parsed head or label 15 2 13.3%")).to_be_visible()
    assert not serious_accessibility_faults(manager)
    assert manager.request.get(f"{site.url}/api/corpora/latin/export/").text() == LATIN
    assert site.run("valency", "latin", "--lemma", "do").stdout.splitlines()[1].split("\t")[3] == "1"
    assert [line.split("\t")[2:] for line in site.run("frequency_list", "latin").stdout.splitlines()[1:]] == [
        ["0", "1", "0"]
    ]
    site.run("verify")


def test_an_edit_in_a_blind_copy_that_was_left_open_cannot_replace_the_adjudication(site, people):
    manager, anna, ben, rita = people
    team_page(manager, site, "Assignments")
    assign(manager, 1, 1, "anna", "ben")
    for page in (ben, anna):
        editor = take_up(page, site, "Continue")
        editor.press("Shift+S")
        finish(editor, 1)
    editor.open_first()
    take_up(rita, site, "Adjudicate").press("Enter")
    rita.wait_for_url("**/corpora/**")

    editor.press("ArrowRight", "Shift+D")
    dialog = anna.get_by_role("dialog", name="rita adjudicated sentence 1")
    expect(dialog.get_by_role("button", name="Keep")).to_have_text(["Keep both", "Keep only theirs"])
    dialog.get_by_role("button", name="Keep both").click()
    assert editor.column("deprel")[:2] == ["Sb", "Adv"]
