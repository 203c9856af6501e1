import csv
import io
import json

import pytest

from lexicon.treebank.changes.undo import undo
from lexicon.treebank.derived.audit import audit
from lexicon.treebank.models import Corpus
from project.accounts.roles import Role
from tests.corpora import LATIN, conll, edit, import_paths, import_text, key, trees
from tests.valency.sample import FAULTY, clause, times

PAGES = ["", "entry/?lemma=do", "concordance/?lemma=do", "statistics/", "comparison/?second=latin", "suspects/"]


def counts(listing):
    return {entry["lemma"]: entry["count"] for entry in listing["entries"]}


def frames(entry):
    return {(row["voice"], row["frame"]): row["count"] for row in entry["frames"]}


def text_of(response):
    return b"".join(response.streaming_content).decode("utf-8-sig")


def links_in(report):
    """Every count that has a concordance."""
    if isinstance(report, dict):
        if "concordance" in report:
            yield report["concordance"], report["count"]
        report = list(report.values())
    if isinstance(report, list):
        for part in report:
            yield from links_in(part)


def test_the_list_has_each_entry_once_whatever_its_spellings(ask):
    assert list(counts(ask()).items()) == [("do", 34), ("venio", 30), ("dormio", 12), ("scribo", 9)]


@pytest.mark.parametrize("typed", ["VENIO", "uenjo", "vĕnīo", "venio1", "venio#2", " eni "])
def test_search_forgives_spelling(ask, typed):
    assert counts(ask(search=typed)) == {"venio": 30}


@pytest.mark.parametrize(
    ("filters", "found"),
    [
        ({"feature": "dat"}, {"do": 24, "scribo": 5}),
        ({"feature": "dat", "preposition2": "ad"}, {"scribo": 5}),
        ({"feature": "dat", "preposition2": "ad", "together": 1}, {}),
        ({"label": "Obj", "label2": "Obj", "together": 1}, {"do": 24}),
        ({"label": "Obj", "feature": "acc", "preposition": "-"}, {"do": 30}),
        ({"preposition": "in"}, {}),
        ({"filler": "Puer"}, {"do": 24, "venio": 30, "dormio": 12}),
        ({"filler": "puer", "label": "Obj"}, {"do": 24}),
        ({"filler": "uirtus", "feature2": "nom", "together": 1}, {"do": 6}),
        ({"filler": "urbs", "feature2": "dat"}, {}),
        ({"filler": "virtus", "feature2": "dat"}, {"do": 6}),
        ({"voice": "P"}, {"do": 3}),
        ({"frame": "sb[nom], obj[acc]"}, {"do": 6, "venio": 30}),
        ({"frame": "Obj[ad+acc],Sb[nom]"}, {"venio": 30}),
        ({"frame": "Obj,Obj,Sb"}, {"do": 24}),
        ({"frame": "V+Sb"}, {"dormio": 12, "do": 3}),
    ],
)
def test_filters_find_the_verbs_and_lead_to_those_uses(ask, client, filters, found):
    listing = ask(**filters)
    assert counts(listing) == found
    for address, count in links_in(listing):
        assert len(client.get(f"/api{address}").json()["lines"]) == count


def test_an_entry_shows_any_structure_with_or_without_voice_and_morphology(ask):
    assert frames(ask("entry", lemma="do")) == {
        ("A", "Obj[acc],Obj[dat],Sb[nom]"): 24,
        ("A", "Obj[acc],Sb[nom]"): 6,
        ("P", "Sb[nom]"): 3,
        ("A", "V"): 1,
    }
    assert frames(ask("entry", lemma="scribo", structure="scf1", voices=0, morphology=0)) == {
        ("", "V+Obj"): 5,
        ("", "V+(AuxP)Obj"): 4,
    }


@pytest.mark.parametrize("parameters", [{}, {"structure": "scf1", "voices": 0}, {"voice": "A", "markers": 1}])
def test_every_number_of_an_entry_leads_to_as_many_lines(ask, client, parameters):
    for lemma in ("do", "scribo"):
        for address, count in set(links_in(ask("entry", lemma=lemma, **parameters))):
            assert len(client.get(f"/api{address}").json()["lines"]) == count, address


def test_association_prefers_the_filler_that_other_verbs_do_not_take(ask):
    import_text(
        times(9, "amo", "Sb nom puer") + times(4, "amo", "Sb nom poeta"), "latin", "b.conll", status="corrected"
    )
    fillers = ask("entry", lemma="amo")["slots"][0]["fillers"]
    assert [fillers[ranking][0]["filler"] for ranking in ("by_count", "by_association")] == ["puer", "poeta"]


def test_a_and_ab_are_one_preposition_in_the_list_and_in_the_entry_that_it_leads_to(ask, client):
    text = times(2, "amo", "Obj abl deus a", mood="J") + times(3, "amo", "Obj abl homo ab", mood="J")
    import_text(text, "latin", "agents.conll", status="corrected")
    assert counts(ask(preposition="ab")) == counts(ask(preposition="a")) == {"amo": 5}
    [listed] = ask(search="amo")["entries"]
    assert frames(listed) == frames(client.get(f"/api{listed['url']}").json()) == {("P", "Obj[a+abl]"): 5}


def test_a_concordance_marks_the_verb_and_its_arguments(ask):
    line = ask("concordance", lemma="venio")["lines"][0]
    marked = [(segment["text"], segment["role"]) for segment in line["segments"] if segment["role"]]
    assert marked == [("venio", "head"), ("puer", "Sb"), ("ad", "marker"), ("urbs", "Obj")]
    assert "".join(segment["text"] for segment in line["segments"]).strip() == "venio puer ad urbs n0"


def test_the_switch_for_shared_arguments_and_the_filter_by_document(ask, latin):
    import_text(LATIN, "latin", "other.conll", status="corrected")
    assert frames(ask("entry", lemma="rideo")) == {("A", "Sb[nom]"): 1}
    assert frames(ask("entry", lemma="rideo", shared=0)) == {("A", "V"): 1}
    assert counts(ask(document=latin.documents.latest("pk").pk)) == {"do": 1, "lego": 1, "rideo": 1, "dormio": 1}


def test_a_document_is_counted_apart_from_the_others_of_its_file(ask, latin):
    first, second = (f"# newdoc id = {name}\n{clause(name, 'Sb nom rex')}" for name in ("amo", "laudo"))
    import_text(first + second, "latin", "two.conllu", status="corrected")
    document = latin.documents.latest("pk").pk
    assert counts(ask(document=document)) == counts(ask(document=document, filler="rex")) == {"laudo": 1}
    assert [line["lemma"] for line in ask("concordance", document=document)["lines"]] == ["laudo"]


def test_nouns_have_a_lexicon_of_their_own(ask):
    love = conll("1 amor amor 1 C1 casA|gen1 0 ExD\n2 dei deus 1 B1 casB|gen1 1 Atr")
    import_text(love, "latin", "nouns.conll", status="corrected")
    assert "amor" not in counts(ask())
    assert frames(ask("entry", lemma="amor", words="nominals")) == {("", "Atr[gen]"): 1}


def test_only_corrected_trees_count_and_each_change_shows_at_once(ask, latin, editor):
    import_text(FAULTY, "latin", "new.conll")
    tree, usual = trees(latin)[-1], ("A", "Obj[acc],Obj[dat],Sb[nom]")
    edit(editor, tree, {"op": "set", "token": key(tree, "miles"), "deprel": "Obj"})
    assert frames(ask("entry", lemma="do"))[usual] == 24
    corrected = edit(editor, tree, {"op": "status", "status": "corrected"})
    assert frames(ask("entry", lemma="do"))[usual] == 25
    undo(editor, corrected.pk, None)
    assert frames(ask("entry", lemma="do"))[usual] == 24
    assert audit(mend=False) == []


def test_a_list_of_hundreds_of_conjuncts_is_stored_with_its_frame(ask):
    members = "\n".join(f"{n} w{n} w{n} 1 B1 cas{'DM'[n % 2]} 2 Obj_Co" for n in range(3, 600))
    rows = f"1 numero numero 3 J3 modA 0 Pred\n2 et et 4 O4 _ 1 Coord\n{members}\n600 ego ego 1 F1 casA 1 Sb"
    import_text(conll(rows), "latin", "long.conll", status="corrected")
    assert frames(ask("entry", lemma="numero")) == {("A", "Obj[acc],Sb[nom]"): 1}


def test_a_borrowed_lexicon_shows_only_to_those_who_may_read_it(ask, latin, editor, member, client):
    fresh = import_text(FAULTY, "fresh")
    fresh.references.add(latin)
    fresh.memberships.create(user=editor)
    assert (ask(of="fresh")["corpora"], counts(ask(of="fresh"))["do"]) == (["fresh", "latin"], 34)
    assert counts(ask(of="fresh", corpus="fresh")) == {}
    client.force_login(member(fresh))
    assert counts(ask(of="fresh")) == {}
    for page in ("?corpus=latin", "comparison/?second=latin", "export/json/?corpus=latin"):
        assert client.get(f"/api/corpora/fresh/lexicon/{page}").status_code == 404


def test_visitors_read_a_lexicon_once_it_is_published_and_change_nothing(latin, client):
    def answers():
        return {client.get(f"{api}/corpora/latin/lexicon/{page}").status_code for page in PAGES for api in ("", "/api")}

    assert answers() == {302, 404}
    Corpus.objects.update(published=True)
    assert answers() == {200}
    for address in ("senses/", "filings/", "suspects/"):
        assert client.post(f"/api/corpora/latin/lexicon/{address}").status_code == 401
    assert client.post("/corpora/latin/lexicon/suspects/").url.startswith("/login/")


def test_an_empty_lexicon_says_why_and_offers_a_manager_to_mark_the_import(db, member, client):
    corpus = import_text(LATIN)
    for role in (Role.ANNOTATOR, Role.MANAGER):
        client.force_login(member(corpus, role))
        page = client.get("/corpora/corpus/lexicon/").text
        assert "Only corrected trees count" in page
        assert (f"/imports/{corpus.imports.get().pk}/mark-corrected/" in page) == (role == Role.MANAGER)
        assert {client.get(f"/corpora/corpus/lexicon/{page}").status_code for page in PAGES[:4]} == {200}


def test_every_view_downloads_as_csv_and_lemmas_stay_text(editor, client):
    import_text(clause("=cmd()<b>", "Sb nom puer"), "latin", "odd.conll", status="corrected")
    tables = {}
    for page in [
        *PAGES,
        "entry/?lemma=do&table=fillers",
        "entry/?lemma=do&table=orders",
        "statistics/?table=documents",
    ]:
        response = client.get(f"/corpora/latin/lexicon/{page}{'&' if '?' in page else '?'}download=csv")
        tables[page] = list(csv.reader(io.StringIO(text_of(response))))
        assert len({len(row) for row in tables[page]}) == 1
    assert ["'=cmd()<b>", "1", "1"] in tables[""]
    assert tables["entry/?lemma=do"][1] == ["do", "A", "Obj[acc],Obj[dat],Sb[nom]", "24", "0.7059"]
    assert len(tables["concordance/?lemma=do"]) == 35
    assert "()<b>" not in client.get("/corpora/latin/lexicon/").text


def test_the_whole_lexicon_exports_as_tsv_and_json(editor, client):
    rows = text_of(client.get("/api/corpora/latin/lexicon/export/tsv/")).splitlines()
    assert (rows[0], rows[-1]) == ("lemma\tvoice\tscc3_morph\tcount\trelative", "venio\tA\tObj[acc],Sb[nom]\t30\t1.0")
    entries = json.loads(text_of(client.get("/api/corpora/latin/lexicon/export/json/")))["entries"]
    assert (entries[0]["spellings"], entries[-1]["fillers"]["Obj[ad+acc]"]) == (["do", "do1"], {"urbs": 30})


@pytest.mark.parametrize("parameters", ["structure=scf9", "page=x", "document=99999999999999999999", "shared=maybe"])
def test_a_bad_parameter_is_refused_by_name(editor, client, parameters):
    response = client.get(f"/api/corpora/latin/lexicon/?{parameters}")
    assert (response.status_code, response.json()["detail"].split(":")[0]) == (400, parameters.split("=")[0])


@pytest.mark.parametrize(
    ("files", "frame"),
    [
        ("ldt/2.1/phi0448*.xml", "Obj[acc],Sb[nom]"),
        ("proiel/cic-off.xml", "obj[acc],sub[nom]"),
        ("ittb-pml/*.a", "Obj[acc],Sb[nom]"),
    ],
)
def test_a_real_treebank_of_each_kind_has_a_lexicon_whose_numbers_are_true(
    ask, client, editor, reference, files, frame
):
    import_paths("real", min(reference.glob(files)), status="corrected").memberships.create(user=editor)
    entry = ask("entry", "real", lemma="habeo")
    assert ("A", frame) in frames(entry)
    for address, count in set(links_in(entry)):
        assert len(client.get(f"/api{address}").json()["lines"]) == min(count, 50), address


@pytest.mark.parametrize(
    "name, value", [("frame", "Obj[ad+acc],Sb[nom]"), ("frame", "V+Sb+Obj"), ("order", "V+Sb+Obj")]
)
def test_a_plus_sign_that_arrives_as_a_space_finds_the_same(ask, name, value):
    found = [ask("concordance", **{name: text})["paging"]["total"] for text in (value, value.replace("+", " "))]
    assert found[0] == found[1] > 0


def test_a_concordance_cites_the_passage(ask):
    about = "# newdoc\n# author = Nemo\n# work = De horto\n# citation = 2.14\n"
    import_text(about + clause("sero", "Sb nom rex"), "latin", "cited.conllu", status="corrected")
    assert ask("concordance", lemma="sero")["lines"][0]["citation"] == "Nemo, De horto, 2.14"
