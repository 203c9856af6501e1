import pytest
from playwright.sync_api import expect

from lexicon.parser.engine import availability
from tests.parser import toy

pytestmark = pytest.mark.skipif(not availability.is_installed(), reason="PyTorch is not installed")


def finish(page):
    """Mark the open sentence corrected, and return its lemmas, heads and labels as the server has them."""
    address = page.url.replace("/sentences/", "/api/sentences/")
    page.keyboard.press("Enter")
    expect(page.locator("#saving")).to_have_attribute("data-state", "saved")
    stored = page.request.get(address).json()
    assert stored["status"] == "corrected"
    return " ".join(f"{token['lemma']}/{token['head']}/{token['deprel']}" for token in stored["tokens"])


def test_from_a_training_button_and_pasted_text_to_a_corrected_tree(site, page):
    site.import_text("toy", toy.conll(toy.sentences(100)), "--status", "corrected")
    site.log_in(page)
    page.goto(f"{site.url}/corpora/toy/parser/")
    page.get_by_label("Profile").select_option("quick")
    page.get_by_role("button", name="Train a model").click()
    expect(page.get_by_text("the corpus's first model")).to_be_visible(timeout=240_000)
    expect(page.get_by_role("img", name="Held-out LAS")).to_be_visible()

    page.goto(f"{site.url}/add-text/")
    page.get_by_label("Corpus").fill("fable")
    page.get_by_label("Text:", exact=True).fill("Servus bonus lupum amat. Et non est in silva quod amicus vocat.")
    page.get_by_role("button", name="Add the text").click()
    expect(page.get_by_text("2 sentences were added, tagged and parsed.")).to_be_visible(timeout=120_000)
    page.get_by_role("link", name="Continue").click()
    page.get_by_role("link", name="Servus bonus").click()
    panel = page.locator("#panel-parser")
    expect(panel.locator("[aria-current]")).to_contain_text("Sb of amat")

    # The annotator takes a ranked alternative, thinks better of it, and finishes the tree.
    page.keyboard.press("ArrowRight")
    expect(panel.locator("[aria-current]")).to_contain_text("Atr of Servus")
    page.keyboard.type("z2")
    expect(panel.locator("[aria-current]")).not_to_contain_text("Atr of Servus")
    panel.get_by_role("button", name="Atr of Servus").last.click()
    assert finish(page) == "servus/4/Sb bonus/1/Atr lupus/4/Obj amo/0/Pred ./0/AuxK"

    # In another parser's tree, one correction brings an offer for the other fault.
    site.import_text("toy", toy.MISPARSED)
    page.goto(f"{site.url}/corpora/toy/next/")
    expect(panel).to_contain_text("2 doubtful arcs")
    page.keyboard.press("End")
    page.keyboard.press("d")
    page.keyboard.press("Shift+S")
    expect(page.locator("#parser-offer li")).to_contain_text("lupum: Obj of amat")
    page.keyboard.press("j")
    assert finish(page) == "servus/3/Sb lupus/3/Obj amo/0/Pred ./0/AuxK"

    # A model that cannot be read does not just fall silent.
    site.kill()
    next(site.home.rglob("weights.safetensors")).unlink()
    site.start()
    page.goto(f"{site.url}/corpora/fable/next/")
    expect(panel).to_contain_text("it has no weights.safetensors", timeout=60_000)
