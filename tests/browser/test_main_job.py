"""From upload to export on real corpora, as an admin and an annotator go about it."""

import re

import pytest
from playwright.sync_api import expect

from lexicon.formats import registry
from tests.browser.editor import EditorPage
from tests.browser.site import PASSWORD
from tests.corpora import corrupted
from tests.nulls.story import write_parts

LONG = 400_000


def upload(page, site, corpus, path, status, borrows=None):
    page.goto(f"{site.url}/admin/treebank/import/add/")
    page.get_by_label("Corpus").fill(corpus)
    page.get_by_label("Files").set_input_files(path)
    page.get_by_label("Status").select_option(status)
    if borrows:
        page.get_by_label(borrows, exact=True).check()
    page.get_by_role("button", name="Import now").click()


def add_annotator(page, site, *corpora):
    page.goto(f"{site.url}/admin/accounts/user/add/")
    page.get_by_label("Username").fill("anna")
    for field in ("#id_password1", "#id_password2"):
        page.fill(field, PASSWORD)
    page.get_by_role("button", name="Save", exact=True).click()
    for corpus in corpora:
        page.goto(f"{site.url}/admin/treebank/corpus/")
        page.get_by_role("link", name=corpus, exact=True).click()
        page.select_option("#id_memberships-0-user", label="anna")
        page.get_by_role("button", name="Save", exact=True).click()
        expect(page.get_by_text("was changed successfully")).to_be_visible()


def frequency(editor, frame, role):
    editor.saved()
    rows = [line.split("\t") for line in editor.site.run("frequency_list", editor.corpus).stdout.splitlines()]
    return next(
        ({"INI": int(row[2]), "DNI": int(row[3])} for row in rows if row[:2] == [frame, role]), {"INI": 0, "DNI": 0}
    )


def turn_to_suggestion(editor, selector):
    """Go on through the corpus to the first sentence with such a suggestion, and make it the active one."""
    page, wanted = editor.page, editor.page.locator(f"#panel-frames {selector}").first
    for _ in range(60):
        page.wait_for_selector("#panel-frames [aria-busy=false]", state="attached")
        if wanted.count():
            break
        editor.open(editor.stored()["next"])
    for _ in range(30):
        editor.press("n")
        if wanted.get_attribute("aria-current"):
            return wanted
    raise AssertionError(f"No key led to {selector}.")


@pytest.fixture
def admin(site, new_page):
    page = new_page()
    site.log_in(page)
    return page


def correct_by_keys(editor, gold):
    """Top down, so that no cycle arises on the way."""
    tokens, pending = editor.stored()["tokens"], ["0"]
    for head in pending:
        for word in (word for word in gold.words if word.head == head):
            pending.append(word.id)
            token = tokens[int(word.id) - 1]
            if (token["head"], token["deprel"]) != (word.head, word.deprel):
                editor.page.locator(f"#text [data-key='{token['key']}']").click()
            if token["head"] != word.head:
                editor.attach_to_key(tokens[int(head) - 1]["key"] if head != "0" else 0)
            if token["deprel"] != word.deprel:
                editor.choose("l", word.deprel)


def test_latin_trees_are_corrected_beside_their_valency_and_exported(site, admin, page, reference, tmp_path):
    parsed = tmp_path / "parsed.conll"
    parsed.write_text(corrupted(reference / "ittb/dev.conll"))
    upload(admin, site, "paper", reference / "ittb/paper-2250.conll", "corrected")
    expect(admin.get_by_role("progressbar")).to_be_visible()
    expect(admin.get_by_text("2,250 sentences with 49,892 words were stored")).to_be_visible(timeout=LONG)
    upload(admin, site, "aquinas", parsed, "pre-parsed", borrows="paper")
    expect(admin.get_by_text("2,658 sentences with 43,981 words were stored")).to_be_visible(timeout=LONG)
    add_annotator(admin, site, "aquinas")

    site.log_in(page, "anna")
    page.get_by_role("link", name="Annotate aquinas").click()
    editor = EditorPage(page, site, "aquinas").ready()
    gold = [sentence for document in registry.load(reference / "ittb/dev.conll") for sentence in document.sentences]
    admin.goto(f"{site.url}/corpora/aquinas/lexicon/")
    expect(admin.get_by_role("button", name=re.compile("corrected", re.I))).to_be_visible()
    for sentence in gold[:3]:
        expect(editor.word(sentence.words[-2].form)).to_be_attached()
        correct_by_keys(editor, sentence)
        editor.press("Enter")
        expect(page.locator("#place")).to_contain_text(f"· {gold.index(sentence) + 2}")
    editor.saved()
    verb = next(word for word in gold[0].words if word.upos == "3")
    admin.reload()
    expect(admin.get_by_role("link", name=verb.lemma, exact=True)).to_be_visible()

    # The verb's frame follows each edit, beside the borrowed frames and their counts.
    subject = next(word for word in gold[0].words if word.deprel == "Sb" and word.head == verb.id)
    editor.open_first().select(subject.form)
    expect(page.locator("#own-frame")).to_contain_text("Sb")
    expect(page.locator("#panel-valency tr").first).to_contain_text(re.compile(r"\d"))
    editor.press("Shift+D")
    editor.select(verb.form)
    expect(page.locator("#own-frame")).not_to_contain_text("Sb")
    editor.select(subject.form)
    editor.choose("m", "dat pl")
    assert "casL" in editor.column("feats")[int(subject.id) - 1]
    editor.press("u", "u")
    editor.saved()

    page.goto(f"{site.url}/corpora/paper/lexicon/?shared=0&auxiliaries=1")
    page.get_by_label("Lemma", exact=True).fill("do")
    page.keyboard.press("Enter")
    page.get_by_role("link", name="do", exact=True).click()
    table_9 = page.get_by_role("table", name="Frames").locator("tbody tr")
    expect(table_9).to_have_count(14)
    expect(table_9.first).to_have_text("A Obj[acc],Sb[nom] 13 0.25")
    table_9.get_by_role("link", name="13", exact=True).click()
    expect(page.locator("tbody mark")).to_have_count(13)

    editor.open_first()
    gap = turn_to_suggestion(editor, ".gap.suggestion[data-role=Sb]")
    lemma = gap.evaluate("gap => gap.closest('.frame').dataset.frame")
    editor.press("y")
    assert frequency(editor, lemma, "Sb") == {"INI": 0, "DNI": 1}
    editor.press("u")
    assert frequency(editor, lemma, "Sb") == {"INI": 0, "DNI": 0}

    with page.expect_download() as download:
        page.evaluate("location.href = '/api/corpora/aquinas/export/'")
    exported = download.value.path().read_text().split("\n\n")
    assert exported[:3] == [sentence.rows() for sentence in gold[:3]] != parsed.read_text().split("\n\n")[:3]
    assert exported[3:] == parsed.read_text().split("\n\n")[3:]


def test_english_nulls_are_suggested_decided_counted_and_exported(site, admin, page, reference, tmp_path):
    admin.goto(f"{site.url}/get-data/")
    admin.get_by_role("link", name="Load FrameNet").click()
    admin.get_by_label("FrameNet zip").set_input_files(reference / "framenet/framenet_v17.zip")
    admin.get_by_role("button", name="Load").click()
    expect(admin.get_by_text("1,221 frames")).to_be_visible(timeout=LONG)
    for path, status, size in zip(
        write_parts(reference, tmp_path), ("corrected", "pre-parsed"), (350, 88), strict=True
    ):
        upload(admin, site, "story", path, status)
        expect(admin.get_by_text(f"{size} sentences with")).to_be_visible(timeout=LONG)
    add_annotator(admin, site, "story")

    site.log_in(page, "anna")
    page.get_by_role("link", name="Annotate story").click()
    editor = EditorPage(page, site, "story").ready()
    frame, role = "Arriving", "Goal"
    (rest,) = registry.load(path)
    lacks_goal = [
        any(f.name == frame and role not in [r.name for r in f.roles] for f in s.frames) for s in rest.sentences
    ]
    editor.open(editor.stored()["id"] + lacks_goal.index(True))
    turn_to_suggestion(editor, f".frame[data-frame={frame}] .gap.suggestion[data-role={role}]")
    gap = page.locator(f".frame[data-frame={frame}] .gap[data-role={role}]").first
    before = frequency(editor, frame, role)
    expect(gap.locator(".counts")).to_contain_text(f"DNI {before['DNI']}")
    expect(page.locator("#text .mark-candidate[data-badge='1']").first).to_be_visible()

    for key, state, change in (("y", "decision", "DNI"), ("t", "decision", "INI"), ("x", "rejection", None)):
        gap.locator(".headline").click()
        editor.press(key)
        expect(gap).to_have_class(re.compile(state))
        assert frequency(editor, frame, role) == {type: seen + (type == change) for type, seen in before.items()}
        editor.press("u")
        expect(gap).to_have_class(re.compile("suggestion"))
        assert frequency(editor, frame, role) == before

    gap.locator(".headline").click()
    second = page.locator("#text .mark-candidate[data-badge='2']").first.inner_text()
    editor.press("2")
    expect(gap).to_have_class(re.compile("decision"))
    expect(gap).to_contain_text(second)
    editor.saved()
    site.run("export_corpus", "story", "-o", tmp_path / "exported")
    nulls = [
        (found.name, null.name, null.null, len(null.antecedents))
        for path in (tmp_path / "exported").iterdir()
        for document in registry.load(path)
        if len(document.sentences) == 88
        for sentence in document.sentences
        for found in sentence.frames
        for null in found.roles
        if null.null
    ]
    assert nulls == [(frame, role, "DNI", 1)]
