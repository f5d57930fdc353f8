import re
from datetime import UTC, datetime

import pytest

from tests.federation import escalafon


@pytest.mark.parametrize("now", ["2026-03-30T02:00", "2027-01-12T20:00", "2031-07-03T15:00"])
def test_the_demo_tells_its_story_on_any_date_and_leaves_files_to_check(tmp_path, clock, monkeypatch, now):
    clock.move_to(datetime.fromisoformat(now).replace(tzinfo=UTC))
    monkeypatch.setenv("ESCALAFON_DATABASE_URL", f"sqlite:///{tmp_path / 'real.sqlite3'}")
    folder = tmp_path / "demo"

    ran = escalafon(tmp_path / "unused", "demo", "--folder", folder)

    assert re.findall(r"(Aceptado|Incompleto|Rechazado|En revisión):", ran.text) == [
        "Aceptado",
        "Incompleto",
        "Aceptado",
        "Rechazado",
    ]
    assert "Rojas Peña, Ana" in ran.text.partition("Ana: /elo")[2]
    assert not (tmp_path / "real.sqlite3").exists()
    assert escalafon(tmp_path / "new", "check", *(folder / "a-tiempo").iterdir()).status == 0


def test_the_demo_leaves_a_folder_that_is_not_its_own_alone(tmp_path):
    (tmp_path / "data").mkdir()

    assert escalafon(tmp_path / "unused", "demo", "--folder", tmp_path).status == 2
    assert (tmp_path / "data").is_dir()
