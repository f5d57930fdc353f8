from functools import cache, partial

import pytest
from typer.testing import CliRunner

from bot.cli.main import app
from bot.settings import FEDERATION_NAMES, load_settings
from bot.tasks import accounts
from mail.errors import ConsentLapsed
from mail.microsoft import MicrosoftLogin
from tests.federation import escalafon
from tests.mail.test_microsoft import StandIn

OFFICER = ("olga@federacion.example", "Olga Núñez")
GMAIL = ("", "", "", "Torneos@Correo.example", "abcd efgh", "", "$5.000", "12:abc", *OFFICER)
HOTMAIL = ("en", "aeac", "Hotmail", "desk@correo.example", "client-1", "", *OFFICER)


def init(data, answers, *options):
    return CliRunner().invoke(app, ["--data", str(data), "init", *options], input="\n".join(answers) + "\n")


def test_gmail_takes_an_address_and_an_app_password(tmp_path):
    ran = init(tmp_path, GMAIL)
    settings = load_settings(tmp_path)
    imap, smtp = accounts.imap_account(settings), accounts.smtp_account(settings)
    assert (imap.host, imap.port, imap.user, imap.password) == (
        "imap.gmail.com",
        993,
        "torneos@correo.example",
        "abcdefgh",
    )
    assert (smtp.host, smtp.port, settings.mail.authserv_id) == ("smtp.gmail.com", 465, "mx.google.com")
    assert settings.fee_per_player == 5000
    assert {file.stat().st_mode & 0o777 for file in tmp_path.iterdir()} == {0o600}
    assert "/vincular olga@federacion.example" in ran.stdout


def test_a_plain_server_asks_again_after_a_bad_answer_and_keeps_any_password(tmp_path):
    password = 'a"b\\c ñ😀#'
    server = ("otro", "no address", "t@liga.example", "a b", "", "out.liga.example:587", "", password, "")
    assert init(tmp_path, ("", "", *server, "", "", "", *OFFICER)).exit_code == 0
    settings = load_settings(tmp_path)
    smtp = accounts.smtp_account(settings)
    assert (settings.imap.host, smtp.port, smtp.security, smtp.password) == (
        "mail.liga.example",
        587,
        "starttls",
        password,
    )


@pytest.mark.parametrize(
    ("typed", "added"), [("", ()), ("Eva Castro León, 123-456789-01;", ("Eva Castro León", "123-456789-01"))]
)
def test_payees_join_the_federations_names(tmp_path, typed, added):
    assert "tesorero" in init(tmp_path, (*GMAIL, typed)).stderr
    assert load_settings(tmp_path).payment.payees == (*FEDERATION_NAMES, *added)


@pytest.mark.parametrize("payee", ["Castro León, Eva", "3000000001"])
def test_one_payee_needs_no_list(tmp_path, monkeypatch, payee):
    (tmp_path / "escalafon.toml").write_text(f'[payment]\npayees = "{payee}"')
    assert load_settings(tmp_path).payment.payees == (payee,)
    monkeypatch.setenv("ESCALAFON_PAYMENT__PAYEES", f"{payee}0")
    assert load_settings(tmp_path).payment.payees == (f"{payee}0",)


def test_the_first_officer_is_named(tmp_path):
    init(tmp_path, ("none", "", *OFFICER), "--language", "en", "--rulebook", "aeac")
    assert "Officers: Olga Núñez." in escalafon(tmp_path, "doctor").text


def test_settings_are_replaced_only_by_force_and_then_kept(tmp_path):
    init(tmp_path, GMAIL)
    first = (tmp_path / "escalafon.toml").read_text()
    assert init(tmp_path, HOTMAIL).exit_code == 2
    assert init(tmp_path, HOTMAIL[:3], "--force").exit_code == 2
    assert (tmp_path / "escalafon.toml").read_text() == first
    assert init(tmp_path, HOTMAIL, "--force").exit_code == 0
    assert [file.read_text() for file in tmp_path.glob("escalafon.toml.*")] == [first]


def test_init_does_not_put_data_under_another_rulebook(federation):
    assert init(federation.data, HOTMAIL, "--force").exit_code == 2
    assert load_settings(federation.data).rulebook == "fecodaz"


async def test_hotmail_signs_in_once_for_both_accounts_and_refreshes(tmp_path, monkeypatch):
    microsoft = StandIn()
    monkeypatch.setattr(accounts, "_shared_login", cache(partial(MicrosoftLogin, http_client=microsoft)))
    assert " login" in init(tmp_path, HOTMAIL).stdout
    settings = load_settings(tmp_path)
    imap, smtp = accounts.imap_account(settings), accounts.smtp_account(settings)
    with pytest.raises(ConsentLapsed):
        await imap.token()
    ran = CliRunner().invoke(app, ["--data", str(tmp_path), "login"])
    assert (ran.exit_code, "enter the code ABC" in ran.stderr) == (0, True)
    assert (await imap.token(), await smtp.token(), smtp.port) == ("access-2", "access-3", 587)
    microsoft.error = "authorization_declined"
    assert escalafon(tmp_path, "login").status == 1
