from bot.messages.findings import corrections, deadlines, play, players, report

WORDING = report.WORDING | play.WORDING | players.WORDING | deadlines.WORDING | corrections.WORDING
