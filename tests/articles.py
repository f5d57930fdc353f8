"""A passing and a failing report for each article: its files, its text, its verdict and its findings."""

from dataclasses import replace
from datetime import date

from bot.demo.pgn_writer import write_pgn
from bot.demo.tournaments import Bye
from bot.demo.trf_writer import write_trf
from tests.federation import PLAYERS, a_receipt, a_tournament, files_of
from tests.reports import CHILDREN, NEWCOMER, with_absentees, with_player, without_line

USUAL = a_tournament()
SATURDAY = date(2026, 10, 3)


def timed(time_control, players=PLAYERS[:12], **options):
    return files_of(a_tournament(players, time_control=time_control, **options))


def changed(name, old, new, files=None):
    files = files or files_of(USUAL)
    assert old in files[name]
    return files | {name: files[name].replace(old, new, 1)}


def lacking(name):
    return {each: data for each, data in files_of(USUAL).items() if each != name}


def undated_rounds(tournament):
    files = files_of(tournament)
    return files | {"cuadro.trf": without_line(files["cuadro.trf"], b"132")}


def forfeiting(rounds):
    def lost(game):
        if game.round > rounds or 12 not in (game.white, game.black):
            return game
        return replace(game, result="-+" if game.white == 12 else "+-")

    return files_of(replace(USUAL, games=tuple(map(lost, USUAL.games))))


def bottom_boards():
    return files_of(USUAL) | {
        "partidas.pgn": write_pgn(
            replace(USUAL, games=tuple(each for each in USUAL.games if each.board > 3)), share=1, plies=6
        )
    }


def other_result():
    first, *rest = USUAL.games
    flipped = replace(first, result="0-1" if first.result == "1-0" else "1-0")
    return files_of(USUAL) | {
        "partidas.pgn": write_pgn(replace(USUAL, games=(flipped, *rest)), share=1, plies=6)
    }


def disagreeing():
    lines = write_trf(USUAL).decode().split("\n")
    index = next(index for index, line in enumerate(lines) if line.startswith("001"))
    lines[index] = lines[index][:96] + {"w": "b", "b": "w"}[lines[index][96]] + lines[index][97:]
    return files_of(USUAL) | {"cuadro.trf": "\n".join(lines).encode()}


def wrong_total():
    lines = write_trf(USUAL).decode().split("\n")
    index = next(index for index, line in enumerate(lines) if line.startswith("001"))
    lines[index] = lines[index][:80] + " 9.5" + lines[index][84:]
    return files_of(USUAL) | {"cuadro.trf": "\n".join(lines).encode()}


def upside_down():
    last = len(USUAL.players) + 1
    games = tuple(replace(game, white=last - game.white, black=last - game.black) for game in USUAL.games)
    byes = tuple(Bye(bye.round, last - bye.player, bye.code) for bye in USUAL.byes)
    return files_of(replace(USUAL, players=USUAL.players[::-1], games=games, byes=byes))


FOREIGNER = replace(NEWCOMER, birth=None, federation="ECU", fide_id="3699001", fide_rating=1900)

# name: the files, the mail's text, the verdict, and every finding's code
REPORTS = {
    "three files and an empty body": (lambda: files_of(USUAL), "", "accepted", []),
    "3.1 seniors at 60+15": (lambda: timed("60+15"), "", "accepted", []),
    "3.1 seniors at 59+15": (lambda: timed("59+15"), "tipo: mayores", "rejected", ["minutes.too_few"]),
    "3.1 children at 45+15": (lambda: timed("45+15", CHILDREN), "", "accepted", []),
    "3.1 children at 44+15": (lambda: timed("44+15", CHILDREN), "", "rejected", ["minutes.too_few"]),
    "3.1 an inferred type only asks": (lambda: timed("45+15"), "", "incomplete", ["minutes.need_type"]),
    "3.1 a declared type settles it": (
        lambda: timed("45+15"),
        "Tipo: Sub-20",
        "accepted",
        ["type.contradicted"],
    ),
    "3.1 no time control": (lambda: timed(""), "", "incomplete", ["time_control.missing"]),
    "3.1 a declared time control": (lambda: timed(""), "ritmo: 90+30", "accepted", []),
    "3.1 a declaration cannot contradict the crosstable": (
        lambda: timed("15+10"),
        "ritmo: 90+30",
        "rejected",
        ["time_control.contradicted", "minutes.too_few"],
    ),
    "3.1 nor when it shows no increment": (
        lambda: timed("15 minutos"),
        "ritmo: 90+30",
        "rejected",
        ["time_control.contradicted", "minutes.too_few"],
    ),
    "3.1 no increment shown": (lambda: timed("90 minutos"), "", "incomplete", ["increment.unstated"]),
    "3.1 an increment declared": (lambda: timed("60 minutos"), "incremento: 30 segundos", "accepted", []),
    "3.1 no increment at all": (
        lambda: timed("90 minutos"),
        "incremento: no",
        "rejected",
        ["increment.none"],
    ),
    "3.2 three a day": (lambda: timed("90+30", rounds_a_day=3), "", "accepted", []),
    "3.2 four a day": (lambda: timed("90+30", rounds_a_day=4), "", "rejected", ["rounds.too_many_a_day"]),
    "3.2 four a day at exactly an hour": (
        lambda: timed("45+15", CHILDREN, rounds_a_day=4),
        "",
        "accepted",
        [],
    ),
    "3.2 four a day at 61 minutes": (
        lambda: timed("46+15", CHILDREN, rounds_a_day=4),
        "",
        "rejected",
        ["rounds.too_many_a_day"],
    ),
    "3.2 five rounds in one day": (
        lambda: undated_rounds(a_tournament(rounds_a_day=5)),
        "",
        "rejected",
        ["rounds.too_few_days"],
    ),
    "3.2 the PGN's dates only ask": (
        lambda: undated_rounds(a_tournament(rounds_a_day=4)),
        "",
        "incomplete",
        ["rounds.a_day_unsure"],
    ),
    "3.2 and a declaration settles them": (
        lambda: undated_rounds(a_tournament(rounds_a_day=4)),
        "rondas por día: 3",
        "accepted",
        [],
    ),
    "3.3 four rounds": (lambda: timed("90+30", rounds=4), "", "rejected", ["rounds.too_few"]),
    "3.4 a chief who is not registered": (
        lambda: timed("90+30", arbiter="Luis Nadie Nunca"),
        "",
        "review",
        ["sender.not_chief", "arbiter.untitled"],
    ),
    "3.4 the chief by one surname": (
        lambda: timed("90+30", arbiter="AN Quintero, Marta"),
        "",
        "accepted",
        [],
    ),
    "3.4 the chief with a slip in the name": (
        lambda: timed("90+30", arbiter="Martha Quintero Salazar"),
        "",
        "accepted",
        [],
    ),
    "3.6 weakest first": (upside_down, "", "accepted", ["order.not_by_rating"]),
    "3.7 no receipt": (lambda: lacking("recibo.pdf"), "", "incomplete", ["receipt.missing"]),
    "3.8 paired after one forfeit": (lambda: forfeiting(1), "", "accepted", []),
    "3.8 paired after two": (lambda: forfeiting(2), "", "accepted", ["forfeits.still_paired"]),
    "3.9 a round is missing": (
        lambda: files_of(USUAL) | {"partidas.pgn": write_pgn(USUAL, rounds=[1, 2, 3, 5], plies=6)},
        "",
        "incomplete",
        ["pgn.round_short"],
    ),
    "3.9 an illegal move leaves a round short": (
        lambda: changed("partidas.pgn", b"1. ", b"1. Ke3 "),
        "",
        "incomplete",
        ["pgn.round_short", "pgn.game_defect"],
    ),
    "3.9 the bottom boards": (bottom_boards, "", "accepted", ["pgn.not_top_boards"]),
    "3.9 another result, with games to spare": (
        other_result,
        "",
        "accepted",
        ["pgn.result_differs"],
    ),
    "3.10 a newcomer with a birth date": (
        lambda: files_of(with_player(USUAL, 12, NEWCOMER)),
        "",
        "accepted",
        [],
    ),
    "3.10 one without": (
        lambda: files_of(with_player(USUAL, 12, replace(NEWCOMER, birth=None))),
        "",
        "incomplete",
        ["birth.missing"],
    ),
    "3.10 given in the text": (
        lambda: files_of(with_player(USUAL, 12, replace(NEWCOMER, birth=None))),
        "nacimiento: 12 = 05/03/2014",
        "accepted",
        [],
    ),
    "3.10 a foreigner with a FIDE ID": (
        lambda: files_of(with_player(USUAL, 12, FOREIGNER)),
        "",
        "accepted",
        ["birth.missing_foreigner"],
    ),
    "3.10 exactly 5% absent": (lambda: files_of(with_absentees(playing=38, absent=2)), "", "accepted", []),
    "3.10 more": (
        lambda: files_of(with_absentees(playing=36, absent=2)),
        "",
        "rejected",
        ["players.too_many_absent"],
    ),
    "3.12 two lines disagree": (disagreeing, "", "incomplete", ["crosstable.defect"]),
    "3.12 a wrong total": (wrong_total, "", "accepted", ["crosstable.total"]),
    "3.12 someone else's ID": (
        lambda: files_of(with_player(USUAL, 12, replace(NEWCOMER, id="1100"))),
        "",
        "review",
        ["identity.number_of_another"],
    ),
    "3.12 before its last day": (
        lambda: files_of(a_tournament(end=date(2026, 10, 6))),
        "",
        "incomplete",
        ["sent.before_last_day"],
    ),
    "3.13 the day that it is due": (
        lambda: files_of(a_tournament(end=date(2026, 9, 30))),
        "",
        "accepted",
        [],
    ),
    "3.13 a day late": (
        lambda: files_of(a_tournament(end=date(2026, 9, 29))),
        "",
        "incomplete",
        ["fine.receipt_missing"],
    ),
    "3.13 late, with the fine": (
        lambda: files_of(a_tournament(end=date(2026, 9, 29))) | {"multa.pdf": a_receipt(437_726)},
        "",
        "accepted",
        ["fine.paid"],
    ),
    "3.13 a peso short": (
        lambda: files_of(a_tournament(end=date(2026, 9, 29))) | {"multa.pdf": a_receipt(437_725)},
        "",
        "review",
        ["fine.short"],
    ),
    "3.13 past the cut-off": (
        lambda: files_of(a_tournament(end=date(2026, 7, 4))),
        "",
        "rejected",
        ["case.before_the_list", "sent.past_cutoff"],
    ),
    "3.14 no PGN": (lambda: lacking("partidas.pgn"), "", "incomplete", ["pgn.missing"]),
    "3.14 an empty PGN": (
        lambda: files_of(USUAL) | {"partidas.pgn": b""},
        "",
        "incomplete",
        ["pgn.missing", "file.unused"],
    ),
}
# The games of a test's tournament are not drawn to keep these two.
INCIDENTAL = {"order.not_by_rating", "pgn.not_top_boards"}
