import pytest
from playwright.sync_api import expect

from tests.valency.sample import FAULTY, USUAL, clause


@pytest.fixture
def lexicon(site, page):
    site.import_text("latin", USUAL + FAULTY, "--status", "corrected")
    site.log_in(page)
    page.goto(f"{site.url}/corpora/latin/")
    page.get_by_role("link", name="Lexicon").click()
    return page


def test_a_scholar_searches_filters_and_follows_a_count_to_its_tree(lexicon):
    page = lexicon
    page.get_by_label("Lemma", exact=True).fill("UENJO")
    page.keyboard.press("Enter")
    expect(page.locator("tbody th")).to_have_text(["venio"])
    page.get_by_role("link", name="Clear").click()
    page.get_by_text("Filters", exact=True).click()
    page.get_by_role("group", name="First argument").get_by_label("Case or mood").select_option("dat")
    page.get_by_role("group", name="Second argument").get_by_label("Preposition").fill("ad")
    page.get_by_role("button", name="Search").click()
    expect(page.locator("tbody th")).to_have_text(["scribo"])
    assert page.url.endswith("/lexicon/?feature=dat&preposition2=ad")

    page.get_by_role("link", name="scribo").click()
    frames = page.get_by_role("table", name="Frames").locator("tbody tr")
    expect(frames).to_have_text(["A Obj[dat] 5 0.56", "A Obj[ad+acc] 4 0.44"])
    page.get_by_label("Structure").select_option("scf1")
    page.wait_for_url("**structure=scf1*")
    page.get_by_label("case and mood").uncheck()
    expect(frames).to_have_text(["A V+Obj 5 0.56", "A V+(AuxP)Obj[ad] 4 0.44"])
    page.wait_for_load_state()
    frames.get_by_role("link", name="4", exact=True).click()
    expect(page.locator("tbody mark")).to_have_text(["scribo"] * 4)
    expect(page.locator("tbody tr").first.locator(".argument")).to_have_text(["ad", "amicus"])
    assert len({mark.bounding_box()["x"] for mark in page.locator("tbody mark").all()}) == 1
    page.get_by_role("link", name="Show whole sentences").click()
    expect(page.locator("tbody mark")).to_have_text(["scribo"] * 4)
    page.locator("tbody td:last-child a").first.click()
    expect(page.locator("#own-frame")).to_have_text("Obj[ad+acc]")


def test_the_most_suspicious_frame_is_mended_with_one_key(lexicon, site):
    page = lexicon
    page.get_by_role("link", name="Suspicious frames").click()
    page.get_by_role("button", name="Check every frame").click()
    first = page.locator("tbody tr").first
    expect(first).to_contain_text("Make “miles” Obj instead of Sb")
    first.locator("td:last-child a").click()
    expect(page.locator("#frame-flag")).to_contain_text("Nearest usual: Obj[acc],Obj[dat],Sb[nom] (24)")
    page.keyboard.press("e")
    expect(page.locator("#own-frame")).to_have_text("Obj[acc],Obj[dat],Sb[nom]")
    expect(page.locator("#frame-flag")).to_have_count(0)
    page.keyboard.press("Control+z")
    expect(page.locator("#frame-flag")).to_be_visible()
    page.keyboard.press("w")
    expect(page.locator("#panel-valency .decision")).to_contain_text("confirmed")
    expect(page.locator("#frame-flag")).to_have_count(0)


def test_a_picked_frame_is_previewed_and_applied_as_one_change(lexicon, site):
    page = lexicon
    site.import_text("latin", clause("do", "Adv nom rex", "Adv dat miles"))
    page.goto(f"{site.url}/corpora/latin/next/")
    expect(page.locator("#own-frame")).to_have_text("V")
    page.keyboard.press("b")
    page.keyboard.press("1")
    expect(page.locator(".frame-edits li")).to_have_text(
        [
            "Make “miles” Obj instead of Adv",
            "Make “rex” Sb instead of Adv",
            "No word fills Obj[acc]: open a null instantiation",
            "Confirm the frame",
        ]
    )
    page.keyboard.press("Enter")
    expect(page.locator("#panel-valency .decision code")).to_have_text("Obj[dat],Sb[nom]")
    expect(page.locator("#panel-frames [aria-current]")).to_contain_text("Obj[acc]")
    page.keyboard.press("Control+z")
    expect(page.locator("#own-frame")).to_have_text("V")


def test_an_empty_lexicon_fills_once_its_import_is_marked_corrected(site, page):
    site.import_text("latin", USUAL)
    site.log_in(page)
    page.goto(f"{site.url}/corpora/latin/lexicon/")
    expect(page.get_by_text("Only corrected trees count")).to_be_visible()
    page.once("dialog", lambda question: question.accept())
    page.get_by_role("button", name="Mark this import corrected").click()
    expect(page.get_by_text("85 sentences are now corrected")).to_be_visible()
    page.goto(f"{site.url}/corpora/latin/lexicon/")
    page.get_by_role("link", name="do", exact=True).click()

    page.get_by_role("link", name="Edit senses and spellings").click()
    page.get_by_label("Gloss").fill("give")
    page.get_by_label("A Obj[acc],Obj[dat],Sb[nom]").check()
    page.get_by_role("button", name="Save").click()
    expect(page.locator(".senses li")).to_have_text("give A Obj[acc],Obj[dat],Sb[nom] 24")
