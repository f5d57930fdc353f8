import pytest

from bot.desk.players import list_cache
from tests.bot.desk.players.club import CLUB, FAN


@pytest.mark.parametrize("text", ["/top", "/lista csv"])
def test_a_list_made_in_another_process_is_the_same(federation_with, monkeypatch, text):
    here = federation_with(players=CLUB).chat(FAN, text).to(FAN).reply
    monkeypatch.setattr(list_cache, "MADE_APART_FROM", 1)

    assert federation_with(players=CLUB).chat(FAN, text).to(FAN).reply == here
    assert here.ok
