import re

from hypothesis import given
from hypothesis import strategies as st

from bot.publish.crosstable import crosstable_of
from bot.publish.links import event_url, player_url, slug
from bot.publish.pages import Pages
from bot.settings import Settings
from tests.bot.publish.views import POSTAL


@given(st.sets(st.text("./\\_-2fA%:ñ\0", min_size=1, max_size=6)))
def test_keys_become_harmless_and_distinct_names(keys):
    slugs = {slug(key) for key in keys}

    assert len(slugs) == len(keys)
    assert all(re.fullmatch("[A-Za-z0-9_-]+", each) for each in slugs)


def test_links_need_the_sites_address(tmp_path):
    hosted = Settings(data=tmp_path, site={"url": "https://federacion.example/elo/"})

    assert player_url(hosted, "A/1") == "https://federacion.example/elo/players/A_2f_1.html"
    assert event_url(hosted, "2026-0001") == "https://federacion.example/elo/events/2026-0001.html"
    assert player_url(Settings(data=tmp_path), "1001") is None


def test_an_event_without_rounds_is_crossed_by_opponent():
    table = crosstable_of(POSTAL)

    assert table.columns == [1, 3, 2]
    assert [cell.halves for cell in (*table.cells[1, 2], *table.cells[2, 1])] == [2, 0]


def test_only_players_with_a_page_are_linked(tmp_path):
    pages = Pages(Settings(data=tmp_path, rulebook="aeac", language="en"), without_page={"1002"})

    page = pages.event(POSTAL)["events/copa-1.html"].decode()

    assert re.findall(r"players/(\w+)", page) == ["1001"]
    assert all(words in page for words in ("From 10 January 2026", "Ficticio, Hans", "½–½", "1 March 2026"))
