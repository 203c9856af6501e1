import csv
import io
from urllib.parse import urlencode

import conllu
import pytest
from django.core.management import CommandError, call_command

from lexicon.search.pages import results, rewrites
from project.accounts.roles import SITE, Role
from tests.corpora import LATIN, conll, edit, import_text, key, trees
from tests.search.searching import count
from tests.teamwork.team import Team, browser_of, work

OBJECTS = "pattern { V -[Obj]-> O }"


def url(path="", corpus="latin", **query):
    return f"/corpora/{corpus}/search/{path}?{urlencode(query, doseq=True)}"


def downloaded(response):
    return b"".join(response.streaming_content).decode("utf-8-sig")


@pytest.fixture
def reviewer(latin, member):
    return browser_of(member(latin, Role.REVIEWER))


def test_the_command_prints_rows_a_count_or_groups(latin, capsys):
    def printed(*arguments):
        call_command("search", "latin", *arguments)
        return capsys.readouterr()

    rows = list(csv.DictReader(io.StringIO(printed(OBJECTS).out), delimiter="\t"))
    assert [(row["sentence"], row["V.lemma"], row["O.id"]) for row in rows] == [
        ("1", "do", "2"),
        ("1", "do", "3"),
        ("2", "lego", "2"),
    ]
    assert printed(OBJECTS, "--count").out == "3\n"
    assert printed(OBJECTS, "--by", "O.Case").out == "O.Case\tcount\nAcc\t2\nDat\t1\n"
    nothing = printed("pattern { V [upos=VERB, Cas=Dat, lemma=dormeo]; V -[OBJ]-> O }", "--count")
    assert nothing.out == "0\n"
    assert all(hint in nothing.err for hint in ("POS=VERB", "mean Case?", "mean dormio?", "mean Obj?"))
    with pytest.raises(CommandError, match="Line 1, column 12"):
        printed("pattern { V")


def test_a_group_leads_to_its_matches(reviewer):
    chart = reviewer.get(url(q=OBJECTS, by=["O.Case", "V.lemma"])).context["chart"]
    assert [(row.name, [cell.count for cell in row.cells]) for row in chart.rows] == [("Acc", [1, 1]), ("Dat", [1, 0])]
    chosen = reviewer.get("/corpora/latin/search/" + chart.rows[0].cells[1].url).context
    assert ([hit.number for hit in chosen["hits"]], chosen["totals"].matches) == (["2"], 1)


def test_a_large_corpus_is_counted_after_its_first_page(reviewer, monkeypatch):
    monkeypatch.setattr(results, "COUNTED_AT_ONCE", 0)
    page = reviewer.get(url(q=OBJECTS))
    assert "Counting…" in page.text and len(page.context["hits"]) == 2
    assert '<b id="count">3</b>' in reviewer.get(url("totals/", q=OBJECTS)).text


def test_a_phrase_that_is_tokenised_otherwise_leads_to_the_running_text(english, admin_client):
    instead = admin_client.get(url(corpus="english", q="owl can't")).context["in_text"]
    assert count(english, instead) == 1


def test_a_long_line_keeps_all_its_nodes(db, admin_client):
    import_text(conll("\n".join(f"{n} word{n} _ _ _ _ {0 if n == 20 else 20} dep" for n in range(1, 61))), "long")
    (hit,) = admin_client.get(url(corpus="long", q="pattern { A [id=20]; B [id=60] }")).context["hits"]
    (line,) = hit.lines()
    assert [piece.text for piece in line.left][:2] == ["…", "word14"]
    assert line.right[-3:] == [("…", ""), ("word59", ""), ("word60", "B")]


def test_matches_counts_and_sentences_can_be_downloaded(reviewer, latin):
    first = trees(latin)[0]
    edit(SITE, first, {"op": "set", "token": key(first, "puero"), "lemma": "=1+1"})
    rows = list(csv.DictReader(io.StringIO(downloaded(reviewer.get(url("matches.csv", q=OBJECTS))))))
    assert [row["O.lemma"] for row in rows] == ["'=1+1", "liber", "liber"]
    assert downloaded(reviewer.get(url("counts.csv", q=OBJECTS, by="V.lemma"))).split() == [
        "V.lemma,count",
        "do,2",
        "lego,1",
    ]
    sentences = conllu.parse(downloaded(reviewer.get(url("sentences.conllu", q=OBJECTS))))
    assert [sentence[0]["form"] for sentence in sentences] == ["magister", "puer"]


def test_the_form_and_find_similar_write_patterns(reviewer, latin):
    def found(address):
        context = reviewer.get(address, follow=True).context
        return context["text"], context["totals"].matches

    pair = {"head": "Dormit", "label": "Adv", "dependent-Case": "Abl"}
    assert (found(url("build/", **pair))[1], found(url("build/", through="on", **pair))[1]) == (0, 1)
    last = trees(latin)[2]
    similar = f"/sentences/{last.sentence_id}/similar/?word={key(last, 'horto')}&word={key(last, 'dormit')}"
    assert found(similar) == ("pattern { W2 [lemma=hortus]; W3 [lemma=dormio]; W3 -[AuxP]-> W1; W1 -[Adv]-> W2 }", 1)


def test_a_saved_search_is_a_check_until_it_is_deleted(reviewer, latin, member):
    def findings():
        panel = reviewer.get(f"/api/sentences/{trees(latin)[0].sentence_id}/").json()["panels"]["checks"]
        return [finding["message"] for finding in panel]

    address, form = url("saved/", q="pattern { O [Case=Dat]; V -> O }"), {"name": "Datives", "check": "on"}
    annotator = browser_of(member(latin))
    assert annotator.post(address, form).status_code == 403
    reviewer.post(address, form)
    assert findings() == ["Datives: puero, dat"]
    deletion = url(f"saved/{latin.saved_searches.get().pk}/delete/")
    assert annotator.post(deletion).status_code == 403
    reviewer.post(deletion)
    assert findings() == []


def test_the_teams_searches_are_shared_and_a_readers_are_private(reviewer, latin, member):
    reader = browser_of(member(latin, Role.READER))
    reader.post(url("saved/", q="puer"), {"name": "Mine"})
    reviewer.post(url("saved/", q=OBJECTS, by="O.Case"), {"name": "Ours"})
    clients = reader, browser_of(member(latin))
    assert [[search.name for search in client.get(url()).context["saved"]] for client in clients] == [
        ["Mine"],
        ["Ours"],
    ]


def test_a_search_is_a_queue_that_passes_over_what_was_mended_meanwhile(reviewer, latin):
    first, second, third = trees(latin)
    opening = reviewer.get(url("queue/", q="pattern { X [Case=Nom|Abl] }")).url
    assert opening.startswith(first.get_absolute_url())
    assert reviewer.get(f"/api{opening}").json()["next_in_queue"] == second.sentence_id
    edit(SITE, second, {"op": "set", "token": key(second, "puer"), "feats": ""})
    assert reviewer.get(f"/api{opening}").json()["next_in_queue"] == third.sentence_id


def test_ticks_are_kept_from_page_to_page(reviewer, latin, monkeypatch):
    monkeypatch.setattr(rewrites, "PAGE", 2)
    address = reviewer.post(url("rewrite/", q=OBJECTS), {"node": "O", "field": "label", "value": "Atr"}).url
    second_page = reviewer.post(address, {"change": [1], "do": "2"}).url
    assert "2 sentences were changed" in reviewer.post(second_page, {"change": [2], "do": "apply"}, follow=True).text
    assert (count(latin, "pattern { V -[Atr]-> O; O [Case=Acc] }"), count(latin, OBJECTS)) == (2, 1)


def test_the_search_page_leads_back_to_ones_own_applied_rewrites(reviewer, latin, member):
    address = reviewer.post(url("rewrite/", q=OBJECTS), {"node": "O", "field": "label", "value": "Atr"}).url
    assert address not in reviewer.get(url()).text
    reviewer.post(address, {"change": [0], "do": "apply"})
    assert address in reviewer.get(url()).text
    assert address not in browser_of(member(latin)).get(url()).text
    reviewer.post(address, {"do": "undo"})
    assert ">undone<" in reviewer.get(url()).text


def test_the_api_searches_counts_rewrites_and_undoes(reviewer, latin):
    def post(path, **data):
        return reviewer.post(f"/api/{path}/", data, content_type="application/json").json()

    first = trees(latin)[0]
    page = reviewer.get("/api/corpora/latin/search/", {"q": OBJECTS, "size": 1}).json()
    assert page["sentences"][0]["matches"][0] == {"V": key(first, "dat"), "O": key(first, "puero")}
    rest = reviewer.get("/api/corpora/latin/search/", {"q": OBJECTS, "after": page["next"]}).json()
    assert ([hit["number"] for hit in rest["sentences"]], rest["next"]) == (["2"], None)
    counted = reviewer.get("/api/corpora/latin/search/count/", {"q": OBJECTS, "by": "V.lemma"}).json()
    assert (counted["matches"], counted["groups"][0]) == (3, {"values": ["do"], "count": 2})
    made = post("corpora/latin/rewrites", q=OBJECTS, actions=[{"node": "O", "field": "label", "value": "Atr"}])
    assert post(f"rewrites/{made['id']}", unticked=[2])["changed"] == 1
    assert count(latin, OBJECTS) == 1
    post(f"changesets/{made['id']}/undo", id="00000000-0000-4000-8000-000000000001")
    assert count(latin, OBJECTS) == 3


def test_search_shows_only_what_the_person_may_see(client, latin, english, member):
    stranger, reader = browser_of(member(english)), browser_of(member(latin, Role.READER))
    pages = [url(path, q="puer") for path in ("", "totals/", "matches.csv", "counts.csv", "sentences.conllu")]
    pages += [f"/api/corpora/latin/search/{path}?q=puer" for path in ("", "count/")]
    pages += [f"/api/sentences/{trees(latin)[0].sentence_id}/matches/?q=puer"]
    assert {stranger.get(page).status_code for page in pages} == {404}
    assert {client.get(page).status_code for page in pages} == {302, 404}
    assert {reader.get(page).status_code for page in pages} == {200}
    for query in ({"q": "global { annotator = anna }"}, {"q": "puer", "by": "{ meta.annotator = /a.*/ }"}):
        assert "needs the role of annotator" in reader.get(url(**query)).text
    form = {"node": "W", "field": "lemma", "value": "x"}
    assert reader.post(url("rewrite/", q="puer"), form).status_code == 403
    preview = browser_of(member(latin)).post(url("rewrite/", q="puer"), form).url
    assert browser_of(member(latin)).post(preview, {"do": "apply"}).status_code == 404


def test_blind_trees_are_never_searched(db):
    team = Team(import_text(LATIN, "latin"))
    team.assign(team.anna, team.ben)
    work(team.anna, team.first, {"op": "set", "token": team.key("dat"), "lemma": "secretum"})
    for user in (team.ben, team.max):
        for pattern in ("secretum", "global { annotator = anna }"):
            assert browser_of(user).get(url(q=pattern)).context["totals"].matches == 0
        assert "mean secretum" not in browser_of(user).get(url(q="pattern { X [lemma=secretus] }")).text
