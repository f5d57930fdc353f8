"""Each step at its usual size and at ten times that. In this process, so that start-up hides nothing."""

import gc
from contextlib import closing
from functools import partial
from statistics import median
from time import process_time

from bot.demo.pgn_writer import write_pgn
from bot.demo.tournaments import swiss
from bot.desk import merging, router
from bot.desk.fecodaz.cases.checking import check_files
from bot.desk.fecodaz.lists import publishing, recomputing
from bot.desk.requests import Asker, Request
from bot.desk.work import Desk
from bot.files.document import Upload
from bot.files.reading import read_upload
from bot.memory import collect_seldom
from bot.publish.site import update_site
from bot.settings import load_settings
from storage.inbox import Channel
from tests.benchmarks import questions
from tests.benchmarks.federation import (
    HELD,
    LARGE,
    LATEST,
    TENTH,
    TODAY,
    YESTERDAY,
    Size,
    copy_of,
    register,
    report,
    succeed,
)
from tests.benchmarks.figures import at_most_times

LIMIT = 12
ONE_YEAR, TEN_YEARS = Size(1_000, 7_000, 4), Size(1_000, 70_000, 40)


def _cpu(step):
    gc.collect()
    began = process_time()
    step()
    return process_time() - began


def _ratios(what, steps, usual, larger):
    """`steps` gives, for a size, each step's name with the seconds that it took."""
    small = dict(steps(usual))
    for name, seconds in steps(larger):
        yield at_most_times(f"{what}: {name}", seconds, small[name], LIMIT, "the usual")


def _documents(files):
    return [document for name, data in files.items() for document in read_upload(Upload(name, data))]


def _check(work, documents):
    check_files(work, documents, "", work.now)


def _answer(work, texts):
    for text in texts:
        call = router.read_call(work.settings, text)
        router.run(work, call.command, Request(Asker(Channel.CLI), call.args, work.now))


def _of_an_event(desk, players):
    reports = [report(players, 7) for _ in range(3)]
    yield "reading the files", median(_cpu(partial(_documents, files)) for files in reports)
    with desk.reading() as work:
        _check(work, _documents(report(30, 5)))
        yield "names and checks", median(_cpu(partial(_check, work, _documents(files))) for files in reports)


def _of_a_pgn(games):
    data = write_pgn(swiss(register()[: games // 2], end=YESTERDAY, rounds=4), share=1)
    yield "reading", median(_cpu(partial(_documents, {"partidas.pgn": data})) for _ in range(3))


def _of_the_register(size):
    with copy_of(size) as data, closing(Desk(load_settings(data))) as desk:
        importing = ("import", "players", data / "players.csv", "--as-of", TODAY)
        yield "importing", _cpu(partial(succeed, data / "empty", *importing))
        yield (
            "exporting",
            _cpu(partial(succeed, data, "list", "export", LATEST.name, "--out", data / "list.csv")),
        )
        with desk.writing() as work:
            yield "indexing the names", _cpu(partial(desk.names.catch_up, work.db))
            yield "500 searches by name", _cpu(partial(_answer, work, questions.by_name(500, size=size)))
            yield "checking 300 players", _cpu(partial(_check, work, _documents(report(300, 7, size=size))))
            yield "finding duplicates", _cpu(partial(merging.duplicates, work))
            yield "making a list", _cpu(partial(publishing.make_list, work, HELD, final=True, day=TODAY))


def _of_the_history(size):
    with copy_of(size) as data, closing(Desk(load_settings(data))) as desk:
        ids = questions.by_id(50, size=size)
        yield "the whole site", _cpu(partial(update_site, desk))
        with desk.writing() as work:
            for name in ("elo", "historial", "calculo", "pgn"):
                texts = [text.replace("elo", name) for text in ids]
                _answer(work, texts[:1])
                yield f"50 of `/{name}`", _cpu(partial(_answer, work, texts))
            yield "`recompute`", _cpu(partial(recomputing.recompute, work))
            yield "making a list", _cpu(partial(publishing.make_list, work, HELD, final=True, day=TODAY))


def growth():
    register()
    collect_seldom()  # as the command does
    gc.freeze()  # the benchmark's own data is no step's burden
    with copy_of() as data, closing(Desk(load_settings(data))) as desk:
        yield from _ratios("1,000 players in an event, not 100", partial(_of_an_event, desk), 100, 1_000)
    yield from _ratios("2,000 games in a PGN, not 200", _of_a_pgn, 200, 2_000)
    yield from _ratios("100,000 in the register, not 10,000", _of_the_register, TENTH, LARGE)
    yield from _ratios("ten years of history, not one", _of_the_history, ONE_YEAR, TEN_YEARS)
