import zipfile

from playwright.sync_api import expect

from tests.corpora import LATIN
from tests.formats import samples


def upload(site, page, corpus, files, button):
    page.goto(f"{site.url}/admin/treebank/import/add/")
    page.get_by_label("Corpus", exact=True).fill(corpus)
    payloads = [{"name": name, "mimeType": "text/plain", "buffer": text.encode()} for name, text in files.items()]
    page.get_by_label("Files").set_input_files(payloads)
    page.get_by_role("button", name=button).click()


def downloaded(page, link):
    with page.expect_download() as download:
        page.get_by_role("link", name=link).click()
    return download.value.path()


def test_an_admin_previews_a_faulty_file_skips_its_bad_sentence_and_withdraws_the_import(site, page):
    site.log_in(page)
    upload(site, page, "latin", {"a.conll": LATIN.replace("4\tSb", "1\tSb") + "1\tlux\n"}, "Preview")
    expect(page.get_by_text("a.conll, line 19: the row has 2 columns")).to_be_visible()
    expect(page.get_by_text("Index Thomisticus Treebank")).to_be_visible()
    expect(page.get_by_role("group", name="Sentence 1")).to_contain_text("magister")
    assert "depends on itself" in downloaded(page, "Download the report").read_text(encoding="utf-8")

    page.get_by_role("button", name="Import now").click()
    expect(page.get_by_role("alert")).to_contain_text("line 19")
    assert "latin" not in page.request.get(f"{site.url}/api/corpora/").text()

    page.get_by_label("Skip sentences that cannot be read").check()
    page.get_by_role("button", name="Import now").click()
    expect(page.get_by_text("3 sentences with 15 words were stored in latin")).to_be_visible()

    page.get_by_role("link", name="Withdraw this import").click()
    page.get_by_role("button", name="Withdraw the import").click()
    page.goto(f"{site.url}/corpora/latin/")
    expect(page.get_by_text("This corpus has no text yet")).to_be_visible()


def test_pml_layers_go_in_together_and_an_export_says_first_what_it_loses(site, page):
    site.log_in(page)
    upload(site, page, "hortus", samples.PML, "Import now")
    page.locator(".outcome").get_by_role("link", name="hortus").click()
    page.get_by_role("link", name="Export").click()
    page.get_by_role("button", name="Prepare the export").click()
    assert sorted(zipfile.ZipFile(downloaded(page, "Download as a zip")).namelist()) == sorted(samples.PML)

    page.get_by_label("Format").select_option("Perseus XML")
    page.get_by_role("button", name="Prepare the export").click()
    expect(page.get_by_text("Tags have no counterpart for declension or conjugation: 4.")).to_be_visible()
    assert 'relation="PRED_CO"' in downloaded(page, "Download").read_text(encoding="utf-8")


def test_a_running_import_is_cancelled_and_leaves_nothing(site, page):
    site.log_in(page)
    upload(site, page, "large", {"a.conll": LATIN * 40_000}, "Import now")
    expect(page.get_by_role("status")).to_contain_text("a.conll")
    page.get_by_role("button", name="Cancel").click()
    expect(page.get_by_text("It was cancelled.")).to_be_visible()
    expect(page.get_by_role("button", name="Import now")).to_be_visible()
    assert site.python("print(Corpus.objects.filter(name='large').count(), Import.objects.count())") == "0 0"


def test_a_missing_layer_is_added_on_the_page_that_asks_for_it(site, page):
    site.log_in(page)
    missing = next(name for name in samples.PML if name.endswith(".m"))
    upload(site, page, "hortus", {name: text for name, text in samples.PML.items() if name != missing}, "Import now")
    expect(page.get_by_role("alert")).to_contain_text("is missing")
    payload = {"name": missing, "mimeType": "text/plain", "buffer": samples.PML[missing].encode()}
    page.get_by_label("Further files").set_input_files(payload)
    page.get_by_role("button", name="Import now").click()
    expect(page.locator(".outcome")).to_contain_text("stored in hortus")


def test_a_new_corpus_is_led_to_borrow_from_a_corrected_one(site, page):
    site.import_text("gold", LATIN, "--status", "corrected")
    site.import_text("new", LATIN)
    site.log_in(page)
    page.goto(f"{site.url}/corpora/new/")
    page.get_by_role("link", name="Borrow").click()
    page.get_by_label("gold").check()
    page.get_by_role("button", name="Save", exact=True).click()
    expect(page.get_by_text("It borrows the lexicon and counts of gold")).to_be_visible()
    expect(page.get_by_role("link", name="Borrow")).to_have_count(0)
