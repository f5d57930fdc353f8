import io
import json
import re
import shutil
import zipfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from bot.publish.cursor import is_behind
from bot.publish.folder import Folder
from bot.publish.site import update_site
from tests.federation import MARTA, OLGA, PLAYERS, a_tournament, escalafon, files_of

ENTRANTS = {f"players/{player.id}.{suffix}" for player in PLAYERS[:12] for suffix in ("html", "json")}
EVENT = {f"events/2026-0001.{suffix}" for suffix in ("html", "json", "pgn")}
EVENT_INDEX = {"events.html", "events.json"}


@pytest.fixture
def federation(federation_with):
    return federation_with(players=PLAYERS[:20])


def public_files(root):
    found = (path for path in root.rglob("*") if path.is_file() and ".escalafon" not in path.parts)
    return {path.relative_to(root).as_posix(): path for path in found}


def texts(root):
    def text(path):
        if path.suffix != ".xlsx":
            return path.read_text()
        book = zipfile.ZipFile(io.BytesIO(path.read_bytes()))
        return "".join(book.read(name).decode() for name in book.namelist() if name.startswith("xl/"))

    return {name: text(path) for name, path in public_files(root).items()}


def build(federation):
    """The site's text by path, once checked against one written from nothing."""
    fresh = federation.data.parent / "fresh"
    shutil.rmtree(fresh, ignore_errors=True)
    site = texts(update_site(federation.desk).folder)
    assert site == texts(update_site(federation.desk, fresh).folder)
    for name, text in site.items():
        for link in re.findall(r'(?:href|src)="([^"#?]+)', text) if name.endswith("html") else ():
            assert (fresh / name).parent.joinpath(link).resolve().is_relative_to(fresh), (name, link)
            assert (fresh / name).parent.joinpath(link).is_file(), (name, link)
    return site


def stamps(federation):
    files = public_files(federation.data / "site")
    return {(name, path.stat().st_ino, path.stat().st_mtime_ns) for name, path in files.items()}


def report(federation, **options):
    assert federation.mail(files=files_of(a_tournament(**options))).to(MARTA).verdict == "accepted"


def publish(federation, *names):
    days = {"2026-Q4": ("2026-10-05", "2026-10-12"), "2027-Q1": ("2027-01-04", "2027-01-12")}
    for name in names:
        for kind, day in zip(("provisional", "final"), days[name], strict=True):
            assert federation.at(f"{day}T13:00").cli("list", kind, name).status == 0


def as_officer(federation, command):
    assert federation.chat(federation.link(OLGA, 7), command).to(7).reply.ok


def test_an_accepted_case_rewrites_only_its_own_pages(federation):
    build(federation)
    before = stamps(federation)

    report(federation)
    site = build(federation)

    assert {name for name, *_ in stamps(federation) - before} == ENTRANTS | EVENT | EVENT_INDEX
    assert json.loads(site["players/1001.json"])["live"] == federation.live("1001")


def test_no_news_writes_nothing(federation):
    assert federation.cli("site", "--json").json["written"] > 40
    assert federation.cli("site", "--json").json["written"] == 0


def test_a_voided_case_leaves_the_site(federation):
    report(federation)
    build(federation)

    federation.cli("decide", "2026-0001", "void", "--reason", "Prueba")

    assert not [name for name, text in build(federation).items() if "2026-0001" in name + text]


def test_a_case_voided_after_its_list_leaves_no_broken_link(federation):
    report(federation)
    publish(federation, "2026-Q4", "2027-Q1")
    assert "events/2026-0001.html" in build(federation)["index.html"]

    federation.cli("decide", "2026-0001", "void", "--reason", "Prueba")

    assert "events/2026-0001.html" not in build(federation)["index.html"]


def test_a_provisional_list_is_announced_and_a_final_one_takes_the_front_page(federation):
    federation.cli("list", "provisional", "2026-Q4")
    assert 'href="lists/2026-Q4-provisional.html"' in build(federation)["index.html"]

    federation.at("2026-10-12T13:00").cli("list", "final", "2026-Q4")
    site = build(federation)

    assert "<h1>Listado 2026-Q4</h1>" in site["index.html"]
    assert "provisional" not in site["index.html"]
    assert {"lists/2026-07-13.xlsx", "lists/2026-Q4.txt"} <= site.keys()


def test_pages_change_on_the_day_a_list_comes_into_force(federation):
    report(federation)
    live = federation.live("1001")
    publish(federation, "2026-Q4", "2027-Q1")
    assert json.loads(build(federation)["players/1001.json"])["rating"] == 1850

    with federation.at("2027-01-13T00:01").desk.reading() as work:
        assert is_behind(work)
    assert json.loads(build(federation)["players/1001.json"])["rating"] == live != 1850


def test_a_hidden_player_loses_their_page_and_links_until_shown_again(federation):
    report(federation)
    before = build(federation)

    as_officer(federation, "/ocultar 1001")
    site = build(federation)

    assert not [name for name, text in site.items() if "players/1001." in name + text]
    assert '"odd_pages":[["1001",null]]' in site["lists/2026-07-13.js"]
    as_officer(federation, "/mostrar 1001")
    assert build(federation) == before


def test_an_erased_name_leaves_every_file(federation):
    report(federation)
    publish(federation, "2026-Q4", "2027-Q1")
    build(federation)

    as_officer(federation, "/borrar 1001 confirmar")

    assert not [name for name, text in build(federation).items() if re.search("Rojas Pe.a", text)]


def test_a_merged_record_loses_its_page(federation_with):
    federation = federation_with(players=[*PLAYERS[:12], replace(PLAYERS[0], id="1020", birth=None)])
    report(federation)
    before = build(federation)

    assert federation.cli("merge", "1001", "1020").status == 0

    assert len(before.keys() - build(federation).keys()) == 2


def test_nothing_private_is_public(federation):
    report(federation)

    everything = "\n".join(build(federation).values())

    births = [f"{p.birth:{form}}" for p in PLAYERS[:20] for form in ("%Y-%m-%d", "%Y/%m/%d", "%d/%m/%Y")]
    assert not [each for each in (*births, "@arbitros", "@federacion", "recibo") if each in everything]


def test_names_stay_text_and_ids_stay_inside_the_folder(federation_with):
    odd = [replace(PLAYERS[0], id="A/1", name="<b>Ana</b>"), replace(PLAYERS[1], name="=1+1 Luis")]

    site = build(federation_with(players=odd))

    assert "<h1>&lt;b&gt;Ana&lt;/b&gt;</h1>" in site["players/A_2f_1.html"]
    assert ";'=1+1 Luis;" in site["lists/2026-07-13.csv"]
    assert "<f>" not in site["lists/2026-07-13.xlsx"]


@pytest.mark.parametrize("files_written", [0, 2, 9, 17])
def test_a_build_that_is_cut_short_is_finished_by_the_next(federation, monkeypatch, files_written):
    report(federation)
    build(federation)
    as_officer(federation, "/borrar 1001 confirmar")
    replace_file, left = Folder.replace, iter(range(files_written))

    def crashing(*arguments):
        if next(left, None) is None:
            raise KeyboardInterrupt
        replace_file(*arguments)

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(Folder, "replace", crashing)
        update_site(federation.desk)

    assert "Rojas Peña" not in "".join(build(federation).values())


def test_two_builders_take_turns(federation):
    with ThreadPoolExecutor(2) as pool:
        updates = list(pool.map(update_site, [federation.desk] * 2))

    assert min(update.written for update in updates) == 0
    build(federation)


def test_all_restores_a_lost_page_and_keeps_other_peoples_files(federation):
    root = update_site(federation.desk).folder
    (root / "players/1001.html").unlink()
    (root / "players/foto.html").write_text("mío")

    assert federation.cli("site", "--all").status == 0

    assert (root / "players/1001.html").exists()
    assert (root / "players/foto.html").read_text() == "mío"


def test_someone_elses_page_is_not_replaced(federation, tmp_path):
    (tmp_path / "web").mkdir()
    (tmp_path / "web/index.html").write_text("mío")

    ran = federation.cli("site", "--out", tmp_path / "web")

    assert (ran.status, (tmp_path / "web/index.html").read_text()) == (2, "mío")
    assert "no es suyo" in ran.text


@pytest.mark.parametrize(("out", "cause"), [("", "datos privados"), ("players.csv", "No se pudo escribir")])
def test_a_folder_that_will_not_do_is_refused(federation, out, cause):
    ran = federation.cli("site", "--out", federation.data / out)

    assert (ran.status, cause in ran.text) == (2, True)


def test_a_desk_with_no_list_has_a_front_page_that_says_so(tmp_path):
    assert escalafon(tmp_path, "site").status == 0
    assert "ningún listado" in (tmp_path / "site/index.html").read_text()


def test_a_correspondence_federation_gets_the_same_site(federation_with):
    federation = federation_with(players=PLAYERS[:3], rulebook="aeac")
    files = {
        "jugadores.csv": "id;nombre;elo;partidas\n1;Ficticia, Inés;2100;40\n2;Ficticio, Iñaki;2000;14\n",
        "torneos.csv": f"torneo;inicio;categoría;correo\nCopa Ficticia;2026-08-01;preferente;{OLGA}\n",
        "resultados.csv": "torneo;blancas;negras;resultado;fecha\nCopa Ficticia;1;2;1-0;2026-09-30\n",
    }
    for name, text in files.items():
        (federation.data / name).write_text(text)
    federation.cli("import", "players", federation.data / "jugadores.csv", "--as-of", "2026-07-13")
    federation.cli("import", "events", federation.data / "torneos.csv")
    build(federation)

    ran = federation.cli("submit", federation.data / "resultados.csv", "--from", OLGA)
    site = build(federation)

    assert ran.status == 0, ran.text
    assert "Copa Ficticia" in site["players/2.html"]
    assert "1–0" in site["events/1.html"]
    assert "provisional" in site["lists/2026-07-13.js"].lower()
