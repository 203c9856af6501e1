import random
from itertools import combinations

import pytest
from lxml import etree
from playwright.sync_api import expect

from tests.browser.editor import EditorPage, serious_accessibility_faults
from tests.corpora import ENGLISH, LATIN, conll


def test_heads_labels_and_suffixes_are_corrected_by_keys_and_undone(open_editor):
    editor = open_editor(LATIN)
    editor.press("ArrowRight")
    editor.attach("librum")
    editor.press("Shift+A", "c")
    assert (editor.column("head")[1], editor.column("deprel")[1]) == ("3", "Atr_Co")
    editor.press("a", "p")
    editor.choose("l", "adv")
    assert editor.column("deprel")[1] == "Adv_Ap_Pa"
    editor.press(*"uuuuuur")
    expect(editor.edge("puero").locator(".label")).to_have_text("Obj")
    assert editor.column("head")[1] == "3"
    editor.press("Control+z")
    assert editor.export() == LATIN


def test_the_mouse_drags_clicks_twice_and_picks_named_values(open_editor, page):
    editor = open_editor(LATIN)
    editor.word("puero").drag_to(editor.word("magister"))
    editor.edge("librum").locator(".tip").click()
    editor.select("puero")
    editor.edge("librum").locator(".label").click()
    page.get_by_role("option", name="OComp").click()
    page.get_by_label("Case and number").select_option(label="ablative plural")
    expect(editor.word("librum")).to_contain_text("abl pl m")
    assert editor.column("head")[:3] == ["4", "1", "2"]
    assert (editor.column("deprel")[2], editor.column("feats")[2]) == ("OComp", "grn1|casO|gen1")
    editor.word("magister").drag_to(page.locator("#canvas .root"))
    assert editor.column("head")[0] == "0"


def test_a_cycle_is_refused_with_its_reason(open_editor, page):
    editor = open_editor(LATIN)
    editor.select("dat")
    editor.attach("librum")
    expect(page.locator("#message")).to_contain_text("cycle: “librum” depends on “dat”")
    assert editor.stored()["version"] == 1


def test_the_corpus_offers_its_own_analyses_and_labels_first(open_editor, page):
    mistagged = conll("1 puero puer 1 B1 grn1|casF|gen1 2 Sb\n2 dat do 3 J3 modA|tem1|gen6 0 Pred")
    editor = open_editor(mistagged + LATIN, "--status", "corrected")
    editor.press("m")
    expect(page.get_by_role("listbox").get_by_role("option").first).to_contain_text("dative singular, masculine")
    editor.press("1")
    assert editor.column("feats")[0] == "grn1|casC|gen1"
    editor.press("l")
    expect(page.get_by_role("listbox").get_by_role("option").first).to_contain_text("Obj")
    editor.press("Enter")
    editor.choose("m", "gen pl")
    editor.choose("m", "puella")
    assert [editor.column(name)[0] for name in ("deprel", "feats", "lemma")] == ["Obj", "grn1|casK|gen1", "puella"]


def test_enter_marks_a_sentence_corrected_and_opens_the_next_already_loaded(open_editor, page):
    editor = open_editor(LATIN)
    first = editor.stored()
    page.wait_for_load_state("networkidle")
    page.route("**/api/sentences/**", lambda route: route.abort())
    editor.press("Enter")
    expect(editor.word("ridet")).to_be_visible()
    page.unroute("**/api/sentences/**")
    editor.saved()
    assert editor.get(f"/api/sentences/{first['id']}/")["status"] == "corrected"
    editor.press("u")
    expect(editor.word("magister")).to_be_visible()
    assert editor.stored()["status"] == "pre-parsed"


def test_an_unannotated_sentence_starts_with_all_words_on_the_root(open_editor, page):
    editor = open_editor(conll("1 lux lux 1 C1 grn1|casA|gen2\n2 fiat fio 3 N3 modB|tem1|gen6\n3 . . Punc Punc"))
    expect(page.locator("#canvas .edge[data-head='0'] .line")).to_have_count(3)
    editor.attach("fiat")
    assert (editor.column("head"), editor.stored()["status"]) == (["2", "0", "0"], "in-progress")
    editor.press("Enter")
    expect(page.locator("#message")).to_contain_text("“lux” has no label")
    assert editor.stored()["status"] == "in-progress"
    editor.press("Enter")
    assert editor.stored()["status"] == "corrected"


def long_sentence(count=150):
    """Every seventh word reaches far back, so that many arcs cross."""
    heads = [0] + [max(1, node - (11 if node % 7 == 0 else 1 + node % 3)) for node in range(2, count + 1)]
    rows = (
        f"{node} {'verbum'[: 2 + node % 5]}{node} res 1 C1 grn1|casA|gen2 {head} Atr_Co"
        for node, head in enumerate(heads, 1)
    )
    return conll("\n".join(rows))


def test_all_views_stay_legible_at_150_tokens_and_zoom_and_pan(open_editor, page):
    editor = open_editor(long_sentence())
    for next_view in ";vv":
        boxes = page.locator("#canvas :is(.word, .edge, .sign) text").evaluate_all(
            "texts => texts.map(text => text.getBoundingClientRect().toJSON())"
        )
        assert len(boxes) >= 450
        assert min(box["height"] for box in boxes) >= 9
        for one, other in combinations(boxes, 2):
            across = min(one["right"], other["right"]) - max(one["left"], other["left"])
            down = min(one["bottom"], other["bottom"]) - max(one["top"], other["top"])
            # The boxes of lines above each other include their leading.
            assert across <= 0 or down < 5, (one, other)
        editor.press("End")
        expect(editor.word("ve150")).to_be_in_viewport()
        editor.press("Home", "0")
        expect(editor.word("ve150")).to_be_in_viewport()
        editor.press("0", next_view)
    width = editor.word("ver1").bounding_box()["width"]
    editor.press("+")
    assert editor.word("ver1").bounding_box()["width"] == pytest.approx(1.2 * width, rel=0.02)
    canvas = page.locator("#canvas")
    canvas.drag_to(canvas, source_position={"x": 700, "y": 1}, target_position={"x": 300, "y": 1})
    assert canvas.evaluate("canvas => canvas.scrollLeft") == 400


ARC_ENDS = """paths => paths.map(path => {
    const at = length => path.getPointAtLength(length).matrixTransform(path.getScreenCTM());
    const ends = [0, path.getTotalLength()].map(at);
    const reaches = key => {
        const box = document.querySelector(`#canvas .word[data-key='${key}']`).getBoundingClientRect();
        return ends.some(({x, y}) => box.left < x && x < box.right && Math.abs(y - box.top) < 6);
    };
    const {key, head} = path.parentNode.dataset;
    return {key, head, pieces: path.getAttribute("d").split("M").length - 1, from: reaches(head), to: reaches(key)};
})"""


@pytest.mark.parametrize("letters", ["ver", "אור"])
def test_a_long_sentence_runs_in_rows_whose_arcs_name_their_far_ends(open_editor, page, letters):
    chance = random.Random(1)
    rows = [f"{n} {letters}{n} _ X _ _ {chance.randrange(max(1, n - 9), n) if n > 1 else 0} dep" for n in range(1, 61)]
    editor, canvas = open_editor(conll("\n".join(rows))), page.locator("#canvas")
    for width in (1280, 1000):
        page.set_viewport_size({"width": width, "height": 720})
        page.wait_for_timeout(200)
        assert canvas.evaluate("canvas => canvas.scrollWidth <= canvas.clientWidth")
    arcs = canvas.locator(".edge:not([data-head='0']) .line").evaluate_all(ARC_ENDS)
    assert len(arcs) == 59 and all(arc["from"] and arc["to"] for arc in arcs)
    named = canvas.locator(".sign").evaluate_all("signs => signs.map(sign => sign.dataset.key)")
    assert sorted(named) == sorted(arc[end] for arc in arcs if arc["pieces"] == 2 for end in ("key", "head")) != []

    form = (sign := canvas.locator(".sign").first).text_content()
    sign.click()
    expect(canvas.locator(".word.selected .form")).to_have_text(form)
    expect(editor.word(form)).to_be_in_viewport()
    editor.select(f"{letters}60")
    editor.attach(f"{letters}1")
    expect(canvas.locator(".sign", has_text=f"{letters}60")).to_have_count(1)


def test_the_view_keeps_its_place_in_a_long_sentence(open_editor, page):
    editor, canvas = open_editor(conll("1 a _ X _ _ 0 root") + long_sentence()), page.locator("#canvas")
    editor.choose("s", "Join")
    expect(canvas.locator(".sign").first).to_be_attached()
    editor.press("End")
    page.set_viewport_size({"width": 1100, "height": 720})
    page.wait_for_timeout(200)
    expect(editor.word("ve150")).to_be_in_viewport()

    word = canvas.locator(".word").nth(75)
    word.hover()
    top = word.bounding_box()["y"]
    page.keyboard.down("Control")
    page.mouse.wheel(0, -200)
    page.keyboard.up("Control")
    page.wait_for_timeout(200)
    assert word.bounding_box()["y"] == pytest.approx(top, abs=3)

    word.hover()
    page.mouse.down()
    page.mouse.move(500, canvas.bounding_box()["y"] - 30)
    expect(editor.word("ver1")).to_be_in_viewport()
    page.mouse.up()


def test_punctuation_that_is_kept_outside_the_tree_is_shown_in_the_text(open_editor, page):
    rows = "1 Puer _ NOUN _ _ 2 nsubj _ PunctBefore=«|PunctAfter=,%20+\n2 venit _ VERB _ _ 0 root _ PunctAfter=%"
    open_editor(conll(rows))
    expect(page.locator(".current").first).to_have_text("1«Puer, + venit%")


def test_right_to_left_text_runs_from_the_right_in_both_views(open_editor, page):
    editor = open_editor(conll("1 יהי היה VERB _ _ 0 root\n2 אור אור NOUN _ _ 1 nsubj"))
    for _ in ("arcs", "hanging"):
        assert editor.word("יהי").bounding_box()["x"] > editor.word("אור").bounding_box()["x"]
        editor.press("v")
    editor.press("ArrowLeft")
    expect(page.locator("#word b")).to_have_text("אור")


def test_the_tree_downloads_as_svg_and_latex_in_which_markup_stays_text(open_editor, page):
    editor = open_editor(conll(r"1 <script>&\input{x} a NOUN _ _ 2 nsubj" + "\n2 50%_$-- b VERB _ _ 0 root"))
    files = {}
    for kind in ("svg", "latex"):
        with page.expect_download() as download:
            editor.choose(",", kind)
        files[kind] = download.value.path().read_text()
    picture = etree.fromstring(files["svg"])
    assert {r"<script>&\input{x}", "nsubj"} <= {text.text for text in picture.iter("{*}text")}
    assert all(path.get("stroke") for path in picture.iter("{*}path"))
    tex = files["latex"]
    assert r"{{\textless}script{\textgreater}{\symbol{38}}{\textbackslash}input\{x\}} \& {50\%\_\$-{}-}" in tex
    assert r"\depedge[edge height=3.5ex]{2}{1}{nsubj}" in tex
    assert r"\deproot[edge unit distance=1.5ex]{2}{root}" in tex


def test_findings_follow_each_edit_can_be_dismissed_and_form_a_queue(open_editor, page, module_site):
    editor = open_editor(LATIN.replace("casF|gen1\t1", "casC|gen1\t1"))
    checks = page.locator("#panel-checks")
    expect(checks).to_be_hidden()
    editor.press("ArrowRight", "Shift+S", "End")
    expect(checks).to_contain_text("“magister” and “puero” are both subjects of “dat”")
    expect(checks).to_contain_text("“puero” is dative, but “dat” is a finite verb")
    editor.press("f", ".")
    expect(checks).to_contain_text("1 dismissed")
    page.get_by_role("link", name="Checks").click()
    expect(page.locator("tbody tr")).to_have_count(2)
    page.get_by_role("link", name="Work through them").click()
    editor.ready().press("Shift+O")
    expect(checks.get_by_role("button", name="Dismiss")).to_have_count(0)
    editor.press("Enter")
    expect(checks).to_contain_text("“horto” is dative, but “in” takes the accusative or ablative")


def test_history_shows_who_changed_what_compares_any_two_versions_and_reverts(open_editor, page):
    editor = open_editor(LATIN)
    editor.press("Shift+A", "ArrowRight", "Shift+D", "ArrowRight", "Shift+N")
    editor.saved()
    editor.press("i")
    dialog = page.get_by_role("dialog")
    expect(dialog.locator("tbody tr").first).to_contain_text("admin")
    dialog.get_by_label("Compare from version 1").check()
    dialog.get_by_label("Compare to version 3").check()
    expect(dialog.get_by_role("listitem")).to_have_text(
        ["“magister”: label Sb → Atr", "“puero”: label Obj → Adv", "status: pre-parsed → in-progress"]
    )
    expect(dialog.locator(".word.mark-changed .form")).to_have_text(["magister", "puero"] * 2)
    dialog.get_by_role("button", name="Revert to version 2").click()
    assert editor.column("deprel")[:3] == ["Atr", "Obj", "Obj"]


def test_comments_belong_to_a_word_or_the_sentence_and_outlive_the_word(open_editor, page):
    editor = open_editor(LATIN)
    editor.choose("k", "word")
    editor.answer("<b>Who</b> is this?")
    editor.choose("k", "sentence")
    editor.answer("From a grammar.")
    comments = page.locator("#panel-comments li")
    expect(comments).to_contain_text(["magister<b>Who</b> is this?admin", "From a grammar."])
    editor.choose("s", "delete")
    expect(comments.first).to_contain_text("magister (deleted)")
    editor.press("u")
    expect(comments.first).not_to_contain_text("deleted")


def test_an_enclitic_is_split_and_merged_again_and_an_elliptic_node_added(open_editor, page):
    text = conll("""
        1 arma arma 1 B1 grn1|casM|gen3 3 Obj
        2 virumque vir 1 B1 grn1|casD|gen1 3 Obj
        3 cano cano 3 L3 modA|tem1|gen4 0 Pred
    """)
    editor = open_editor(text)
    editor.press("ArrowRight")
    editor.choose("s", "split")
    editor.type("")
    assert (editor.column("form"), editor.column("head")) == (["arma", "virum", "que", "cano"], ["4", "4", "2", "0"])
    editor.choose("s", "merge")
    editor.type("")
    assert editor.export() == text
    editor.choose("s", "elliptic")
    editor.type("")
    expect(page.locator("#canvas .artificial .form")).to_have_text("[0]")
    expect(page.locator("#text")).not_to_contain_text("[0]")


def test_multiword_tokens_empty_nodes_edges_sentences_and_metadata_are_edited_and_undone(open_editor, page):
    editor = open_editor(ENGLISH)
    editor.select("ca")
    editor.choose("s", "dissolve")
    expect(page.locator("#canvas .bracket")).to_have_count(0)
    editor.choose("s", "group")
    editor.answer("cannot")
    expect(page.locator("#canvas .bracket")).to_have_text("cannot")
    editor.select("sleep")
    editor.choose("s", "empty")
    editor.answer("dream")
    editor.select("owl")
    editor.choose("s", "add enhanced")
    editor.select("dream")
    editor.type("nsubj:xsubj")
    expect(page.locator("#canvas .enhanced .label")).to_contain_text(["nsubj:xsubj"])
    editor.choose("s", "join")
    expect(editor.word("grain")).to_be_attached()
    assert "# text = The owl cannot sleep. Mice eat grain and owls mice." in editor.stored()["metadata"]
    editor.select("and")
    editor.choose("s", "start")
    expect(page.locator("#text .neighbour")).to_contain_text("1band owls mice.")
    editor.choose("s", "metadata")
    editor.answer("\n".join([*editor.stored()["metadata"], "genre = fable"]))
    assert "# genre = fable\n" in editor.export()
    editor.press(*"uuuuuuu")
    assert editor.export() == ENGLISH


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_the_editor_and_its_dialogs_have_no_serious_accessibility_fault(open_editor, page, theme):
    page.emulate_media(color_scheme=theme)
    editor = open_editor(LATIN, "--running-text", "--status", "corrected")
    editor.press("ArrowRight", "Shift+S")
    editor.saved()
    assert serious_accessibility_faults(page) == []
    for key, content in (("?", "Head: then the letter"), ("l", "attribute"), ("i", "Version 2")):
        editor.press(key)
        expect(page.get_by_role("dialog")).to_contain_text(content)
        assert serious_accessibility_faults(page) == []
        editor.press("Escape")


def test_a_key_that_comes_just_after_a_list_has_closed_is_not_lost(open_editor, page):
    editor = open_editor(LATIN)
    editor.press("l")
    page.get_by_role("dialog").evaluate("""dialog => {
        dialog.close();
        dialog.querySelector("input").dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight", bubbles: true }));
    }""")
    expect(page.locator("#word b")).to_have_text("puero")
    editor.choose("l", "adv")
    assert (editor.column("deprel")[1], editor.stored()["status"]) == ("Adv", "in-progress")


def test_undo_stays_in_its_corpus(open_editor, module_site, page):
    editor = open_editor(LATIN)
    editor.press("Shift+A")
    changed = editor.stored()["id"]
    module_site.import_text("elsewhere", ENGLISH)
    EditorPage(page, module_site, "elsewhere").open_first().press("u")
    expect(page.locator("#message")).to_have_text("There is nothing to undo.")
    editor.open(changed).press("u")
    assert editor.column("deprel")[0] == "Sb"


def test_a_member_outside_its_coordination_takes_a_second_enter(open_editor, page):
    editor = open_editor(LATIN.replace("0\tPred\t", "0\tPred_Co\t", 1))
    editor.press("Enter")
    expect(page.locator("#message")).to_contain_text("press Enter again")
    assert editor.stored()["status"] == "pre-parsed"
    editor.press("Enter")
    expect(page.locator("#text .current")).to_contain_text("ridet")
