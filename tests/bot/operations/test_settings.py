import logging
import shutil
import sys
from pathlib import Path

import pytest

from bot import logs
from bot.settings import load_settings, setting_names
from tests.federation import escalafon, write_settings

ROOT = Path(__file__).parents[3]


@pytest.mark.parametrize(
    ("written", "said"),
    [
        ('lenguage = "en"', "«lenguage»: no existe ese ajuste; quizá quiso decir «language»"),
        (
            'language = "en"\n[imap]\nhost = "h"\nuser = "u"\npasword = "sesame"',
            "perhaps you meant “imap.password”",
        ),
        ('language = "en"\nfee_per_player = "5.000 pesos"', "“fee_per_player”: must be a whole number"),
        ('rulebook = "fide"', "«rulebook»: debe ser uno de estos: 'fecodaz', 'aeac'"),
        (
            '[smtp]\nhost = "h.example"\nsecurity = "none"\npassword = "sesame"',
            "«smtp»: security = none solo",
        ),
        ('[smtp]\nhost = "h.example"', "«mail.address»: hace falta"),
        ('[mail]\naddress = "torneos"', "«mail.address»: no es una dirección"),
        ('rulebook = "aeac"\nfee_per_player = 1', "«fee_per_player»: el reglamento aeac no tiene"),
        ('database_url = "mysql://u:sesame@h/d"', "«database_url»: debe tener la forma"),
        ("[health]\nport = 70000", "«health.port»: debe ser 65535 o menos"),
        ("[rating]\ncap = 0", "«rating»: el valor no sirve"),
        ('[effects]\nnothing = "note"', "«effects.nothing»"),
        ('language = "en"\ntoken = sesame', "line 2"),
    ],
)
def test_a_fault_is_named_in_the_desks_language_without_its_value(tmp_path, written, said):
    (tmp_path / "escalafon.toml").write_text(written)
    ran = escalafon(tmp_path, "doctor")
    assert (ran.status, said in ran.text, "sesame" in ran.text) == (2, True, False), ran.text


def test_a_plain_postgresql_url_without_its_driver_names_the_extra(tmp_path, monkeypatch):
    write_settings(tmp_path, database_url="postgresql://desk@127.0.0.1/desk")
    monkeypatch.setenv("ESCALAFON_DATABASE_URL", "")
    monkeypatch.setitem(sys.modules, "psycopg", None)
    assert "[postgres]" in escalafon(tmp_path, "cases").text


def test_data_do_not_open_under_another_rulebook(federation, monkeypatch):
    monkeypatch.setenv("ESCALAFON_RULEBOOK", "aeac")
    ran = federation.cli("outbox")
    assert (ran.status, 'rulebook = "fecodaz"' in ran.text) == (2, True)


def test_the_example_settings_load(tmp_path):
    shutil.copy(ROOT / "deploy/escalafon.example.toml", tmp_path / "escalafon.toml")
    assert load_settings(tmp_path).smtp.security == "starttls"


def test_the_manual_has_every_setting():
    manual = (ROOT / "docs/settings.md").read_text("utf-8")
    assert [name for name in setting_names() if f"`{name}`" not in manual] == []


def test_the_log_holds_no_secret(tmp_path):
    smtp = {"host": "h.example", "password": "sesame-1"}
    write_settings(
        tmp_path, smtp=smtp, telegram={"token": "1:sesame-2"}, database_url="postgres://u:sesame%403@h/d"
    )
    logs.hide("sesame-4")
    line = "sesame-1 /bot1%3Asesame-2/ sesame@3 u:sesame%403@h sesame-4 {'refresh_token': 'sesame-5'} Bearer sesame-6"
    record = logging.makeLogRecord({"msg": line, "exc_info": (OSError, OSError("1:sesame-2"), None)})
    assert "sesame" not in logs.Redacting(load_settings(tmp_path)).format(record)
