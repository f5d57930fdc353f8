import pytest

from bot.demo.run import run
from tests.federation import escalafon


@pytest.mark.parametrize(
    ("now", "year"), [("2028-12-31T23:30:00+00:00", 2028), ("2032-02-29T12:00:00+00:00", 2031)]
)
async def test_the_story_ends_with_last_years_list_on_any_date(tmp_path, clock, capsys, now, year):
    clock.move_to(now)
    await run(tmp_path, "aeac", "es")
    assert f"Publicada la lista {year}" in capsys.readouterr().out
    assert escalafon(tmp_path / "data", "elo", "101", "--json").json["matches"][0]["rating"] == 2168
