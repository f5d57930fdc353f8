from datetime import UTC, datetime, timedelta

from bot.demo.letters import AUTHSERV_ID, letter
from bot.demo.mail_servers import free_port
from bot.operations.doctor.accounts import check_clock, check_verification
from bot.settings import load_settings
from mail.message import Mail
from tests.federation import MARTA, write_settings


def by_name(ran):
    return {check["name"]: check for check in ran.json["checks"]}


async def test_each_account_is_tried_and_each_failure_says_how_to_mend_it(online, monkeypatch):
    await online.mail.deliver(letter(MARTA))
    ran = await online.cli("doctor", "--json")
    results = {name: check["result"] for name, check in by_name(ran).items()}
    assert ran.status == 0, ran.text
    assert {results[name] for name in ("database", "wage", "imap", "verification", "smtp", "clock")} == {"ok"}
    assert online.mail.sent == []

    monkeypatch.setenv("ESCALAFON_MAIL__AUTHSERV_ID", "mx.other.example")
    assert f'authserv_id = "{AUTHSERV_ID}"' in (await online.cli("doctor")).text

    monkeypatch.setenv("ESCALAFON_IMAP__PASSWORD", "not-the-password")
    monkeypatch.setenv("ESCALAFON_SMTP__PORT", str(free_port()))
    monkeypatch.setenv("ESCALAFON_TELEGRAM__TOKEN", "1:not-the-token")
    ran = await online.cli("doctor", "--json")
    assert (ran.status, "not-the" in ran.text) == (1, False)
    for name, remedy in {"imap": "imap.password", "smtp": "smtp.port", "telegram": "telegram.token"}.items():
        assert (by_name(ran)[name]["result"], remedy in by_name(ran)[name]["message"]) == ("failed", True)


def test_a_new_year_without_its_wage_and_a_stray_variable_are_warnings(federation, monkeypatch):
    monkeypatch.setenv("ESCALAFON_IMAP_HOST", "x")
    ran = federation.at("2040-01-02T09:00").cli("doctor")
    assert (ran.status, "/salario 2040" in ran.text, "ESCALAFON_IMAP_HOST" in ran.text) == (0, True, True)


def test_a_clock_is_wrong_when_telegram_differs_or_a_mail_comes_from_the_future(tmp_path):
    settings, now, hour = load_settings(tmp_path), datetime.now(UTC), timedelta(hours=1)
    references = [(now, None), (now - hour, None), (None, now + hour), (None, now - hour)]
    assert [check_clock(settings, now, *each).result for each in references] == [
        "ok",
        "failed",
        "failed",
        "ok",
    ]


def test_a_provider_that_leaves_mail_unstamped_is_a_warning(tmp_path):
    write_settings(tmp_path)
    stamped = Mail(sender=MARTA, authentication=f"{AUTHSERV_ID}; dmarc=pass header.from=arbitros.example")
    assert check_verification(load_settings(tmp_path), [stamped]).result == "ok"
    assert check_verification(load_settings(tmp_path), [stamped, Mail(sender=MARTA)]).result == "warning"
