"""Runs every check, whichever fail."""

import asyncio
from datetime import UTC, datetime

from bot.messages import setup as texts
from bot.messages.reply import Paragraph, Reply
from bot.operations.doctor import accounts, machine
from bot.operations.doctor.check import Check, Result
from bot.settings import Settings

MARKS = {Result.OK: "✓", Result.WARNING: "!", Result.FAILED: "✗"}


async def _check_accounts(settings: Settings) -> list[Check]:
    began = datetime.now(UTC)
    imap, smtp, telegram = await asyncio.gather(
        accounts.try_imap(settings), accounts.try_smtp(settings), accounts.try_telegram(settings)
    )
    clock = accounts.check_clock(settings, began, telegram.server_time, imap.server_time)
    return [*imap.checks, *smtp.checks, *telegram.checks, clock]


def examine(settings: Settings) -> Reply:
    say = settings.voice
    checks = [
        *machine.check_settings(settings),
        *machine.check_database(settings),
        machine.check_backups(settings),
        *asyncio.run(_check_accounts(settings)),
        machine.check_archives(),
    ]
    said = [(check, say(check.text, **check.facts)) for check in checks]
    lines = [f"{MARKS[check.result]} {say(texts.CHECKS[check.name])}: {message}" for check, message in said]
    results = [check.result for check in checks]
    failed, warned = results.count(Result.FAILED), results.count(Result.WARNING)
    summary = say(texts.TALLY, failed=failed, warned=warned) if failed or warned else say(texts.ALL_WELL)
    listed = [{"name": check.name, "result": check.result, "message": message} for check, message in said]
    blocks = [Paragraph("\n".join(lines)), Paragraph(summary)]
    return Reply("", blocks, data={"ok": not failed, "checks": listed}, ok=not failed)
