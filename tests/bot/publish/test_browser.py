"""The site in Chromium, served under a sub-path."""

import shutil
import threading
from datetime import UTC, date, datetime
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect, sync_playwright

from bot.desk.ratings import ListRow, ListView
from bot.publish.folder import opened_folder
from bot.publish.pages import Pages
from bot.settings import Settings
from storage.lists import RatingList
from tests.federation import a_tournament, files_of

pytestmark = pytest.mark.servers

ROWS = "#ranking tbody tr"


@pytest.fixture
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"))


@pytest.fixture(params=[(360, "light"), (1280, "dark")], ids=["phone", "desktop"])
def page(request, browser, tmp_path):
    """Fails on a script's error, a missing file or a request to anywhere else."""
    width, scheme = request.param
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path / "www")
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        base, faults = f"http://127.0.0.1:{server.server_port}/elo/", []
        page = browser.new_page(base_url=base, viewport={"width": width, "height": 740}, color_scheme=scheme)
        page.on("pageerror", lambda error: faults.append(error))
        page.on("response", lambda got: got.status < 400 or faults.append(got.url))
        page.on("request", lambda asked: asked.url.startswith(base) or faults.append(asked.url))
        yield page
        page.close()
        server.shutdown()
    assert faults == []


def fits(page):
    return page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def write_long_list(root):
    """50,000 fictional players: every fifth a woman, every fourth of Valle, every tenth Sub 12."""
    odd = {7: ("A/7", "<b>Muñoz</b> O'Neill, José"), 8: ("8", "Oculta Peña, Inés")}
    rows = [
        ListRow(
            n,
            *odd.get(n, (str(n), f"Ficticio Apellido Bastante Largo, Jugador {n}")),
            2800 - n // 40,
            n % 9,
            n % 41 - 20,
            "Mayores" if n % 10 else "Sub 12",
            "m" if n % 5 else "f",
            None,
            "Bolívar" if n % 4 else "Valle",
            str(999_000_000 + n),
        )
        for n in range(1, 50_001)
    ]
    shown = RatingList(
        name="2027-Q1", kind="final", in_force_from=date(2027, 1, 13), published_at=datetime.now(UTC)
    )
    pages = Pages(Settings(data=root), without_page={"8"})
    with opened_folder(root) as folder:
        folder.put(pages.assets())
        folder.put(pages.rating_list(shown, ListView([], rows, []), {"index.html": None}, ()))


def test_fifty_thousand_players_are_searched_filtered_and_scrolled(page, tmp_path):
    write_long_list(tmp_path / "www/elo")
    page.goto("index.html")
    count, search, rows = (
        page.get_by_role("status"),
        page.get_by_label("Buscar un jugador"),
        page.locator(ROWS),
    )
    expect(count).to_have_text("50.000 jugadores")

    for top in ("1500000", "document.body.scrollHeight"):
        page.evaluate(f"scrollTo(0, {top})")
        page.wait_for_function("document.elementFromPoint(innerWidth / 2, 200).closest('tbody tr')")
        assert rows.count() < 50
    expect(page.get_by_text("Jugador 50000")).to_be_in_viewport()
    assert fits(page)

    for typed in ("jose MUNOZ", "muñóz, oneill", "999.000.007"):
        search.fill(typed)
        expect(rows.get_by_role("link")).to_have_text(["<b>Muñoz</b> O'Neill, José"])
    expect(rows.get_by_role("link")).to_have_attribute("href", "players/A_2f_7.html")
    search.fill("ines")
    expect(count).to_have_text("1 jugador")
    expect(rows.get_by_role("link")).to_have_count(0)
    search.fill("nadie")
    expect(page.get_by_text("Nadie coincide")).to_be_visible()

    search.fill("")
    page.get_by_label("Sexo").select_option(label="Femenino")
    expect(count).to_have_text("10.000 jugadores")
    page.get_by_label("Categoría").select_option("Sub 12")
    page.get_by_label("Liga").select_option("Valle")
    expect(count).to_have_text("2.500 jugadores")
    page.reload()
    expect(count).to_have_text("2.500 jugadores")


@pytest.fixture
def site(federation, tmp_path):
    federation.mail(files=files_of(a_tournament()))
    federation.cli("site", "--out", tmp_path / "www/elo")
    return federation


def test_a_player_goes_from_the_list_to_their_calculation_and_games(site, page):
    page.goto("index.html")
    page.get_by_label("Buscar un jugador").fill("ana rojas pena")
    page.get_by_role("link", name="Rojas Peña, Ana").click()

    expect(page.locator("dd").first).to_have_text("1850")
    expect(page.get_by_role("img", name="Elo en cada listado")).to_be_visible()
    expect(page.locator(".games tbody tr")).to_have_count(5)
    assert fits(page)
    page.go_back()
    expect(page.get_by_role("status")).to_have_text("1 jugador")
    page.go_forward()

    page.get_by_role("link", name="Abierto Ficticio").click()
    expect(page.locator(".crosstable tbody tr")).to_have_count(12)
    assert fits(page)
    with page.expect_download() as download:
        page.get_by_role("link", name="PGN").click()
    assert download.value.path().read_text().count("[Event ") == 15
    for section in ("Torneos", "Archivo"):
        page.get_by_role("link", name=section).click()
        expect(page.locator(".index li")).to_have_count(1)
        assert fits(page)
