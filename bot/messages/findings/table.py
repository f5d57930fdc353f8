from bot.messages.findings import deadlines, play, players, report

WORDING = report.WORDING | play.WORDING | players.WORDING | deadlines.WORDING
