"""FIDE's tournament report file: what could be read of it, and every defect."""

import re
from collections import defaultdict
from dataclasses import replace

from core.formats.crosstable import Crosstable, Entrant, Pairing, Team, split_trf
from core.formats.defects import Defect, DefectCode, defect
from core.formats.time_control import read_coded_time_control, read_time_control
from core.formats.trf_dates import Field, read_dates
from core.formats.trf_pairings import read_pairings, read_scale, wrong_totals
from core.formats.trf_rows import NUMBER, Row, aligned, read_id, read_row, whole_number

Records = dict[str, list[Field]]

RECORD = re.compile(r"([0-9]{3}|[A-Za-z]{3})(?: |$)")
HEADER_LINE = re.compile(r"^[ \t]*(0[1-9]2|1[0-3]2)(?:[ \t]|$)", re.MULTILINE)
PLAYER_LINE = re.compile(r"^[ \t]*001[ \t]+[0-9]{1,4}[ \t]+[^\W\d]", re.MULTILINE)
ODD_SPACES = re.compile(r"[^\S\n\t ]|[\x00\x1a]")
ROUND_ROBIN = re.compile(r"round.?robin|berger|todos contra todos|all.play.all", re.IGNORECASE)

LONGEST_ARBITER = 300
NOT_A_NAME = re.compile(r"\S*(?:://|www\.|@|\.(?:com|org|net)\b)\S*|\([^)]*\)?|\[[^\]]*\]?|\S*\d\S*")
ARBITER_TITLE = re.compile(
    r"\b(?:[IFN]\.?[AOI]|A\.?[IFNRD]|[GIF]M|M[IF]|ID|FIDE|FECODAZ)\b[.:]?"
    r"|(?i:\b(?:[aá]rbitr[oa](?: (?:principal|internacional|nacional|regional|departamental|fide))*"
    r"|(?:international|national|fide) arbiter|lic|ing|prof|dra?|sra?)\b[.:]?)"
)
CLUB_ACRONYM = re.compile(r" [A-Z]{3,}[a-z]+$")


def looks_like_trf(text: str) -> bool:
    """Whether the text is a TRF, even a damaged one or its first lines alone."""
    codes = set(HEADER_LINE.findall(text))
    return bool(PLAYER_LINE.search(text)) or len(codes) >= 2 or text.lstrip().startswith("012 ")


def read_trf(text: str) -> Crosstable:
    """The first crosstable of the text. A second one is a defect: see `split_trf`."""
    first, *others = split_trf(ODD_SPACES.sub(" ", text))
    records = _records(first)
    defects = [defect(DefectCode.TRF_SEVERAL, first.count("\n") + 2, count=len(others) + 1)] if others else []
    rows = _rows(records, first, defects)
    lost = _lost_players(records, defects)
    pairings = read_pairings(rows, lost, defects)
    scoring = (field.text for code in ("162", "XXS", "BBW", "BBD", "BBL", "BBU") for field in records[code])
    defects += wrong_totals(list(rows.values()), read_scale(" ".join(scoring)))
    entrants = _with_national_ids(rows, records)
    rounds = max((cell.round for entrant in entrants for cell in entrant.cells if cell.opponent), default=0)
    round_lines = [Field(line, "   " + text[3:]) for line, text in records["132"]]
    dates, other_dates = read_dates(
        _field(records, "042"), _field(records, "052"), round_lines, rounds, defects
    )
    spoken, coded = _field(records, "122").text, _field(records, "222").text
    teams = _teams(records)
    return Crosstable(
        name=_field(records, "012").text,
        city=_field(records, "022").text,
        start=dates.start,
        end=dates.end,
        other_dates=other_dates,
        chief_arbiter=_arbiter_name(_field(records, "102").text),
        time_control_text=spoken or coded,
        time_control=read_coded_time_control(coded) or read_time_control(spoken),
        round_dates=dates.rounds,
        rounds=rounds,
        planned_rounds=_count(records, "142") or _count(records, "XXR"),
        entrants=entrants,
        pairings=pairings,
        teams=teams,
        is_round_robin=not teams and _is_round_robin(records, len(entrants), pairings),
        defects=tuple(sorted(defects, key=lambda found: found.line)),
    )


def _records(text: str) -> Records:
    records: Records = defaultdict(list)
    for line, raw in enumerate(text.split("\n"), start=1):
        record = raw.strip().expandtabs()
        if found := RECORD.match(record):
            records[found[1].upper()].append(Field(line, record))
    return records


def _field(records: Records, code: str) -> Field:
    """The first value that a header record has."""
    values = (Field(line, " ".join(text[3:].split())) for line, text in records[code])
    return next((value for value in values if value.text), Field(0, ""))


def _count(records: Records, code: str) -> int | None:
    return whole_number(re.split("[ (]", _field(records, code).text)[0]) or None


def _rows(records: Records, text: str, defects: list[Defect]) -> dict[int, Row]:
    rows: dict[int, Row] = {}
    unended_line = text.count("\n") + 1
    for line, record in records["001"]:
        row = read_row(record, line, defects, ends_file=line == unended_line)
        if row and (first := rows.setdefault(row.entrant.number, row)) is not row:
            defects.append(
                defect(
                    DefectCode.TRF_REPEATED_NUMBER, line, player=row.entrant.number, other=first.entrant.line
                )
            )
    return rows


def _lost_players(records: Records, defects: list[Defect]) -> range:
    """Compares record 062 with the rows. Where rows are lacking, the start numbers that they may have had."""
    found, declared = len(records["001"]), _count(records, "062")
    if not found:
        defects.append(defect(DefectCode.TRF_NO_PLAYERS, 1))
    elif declared and declared > found:
        defects.append(
            defect(DefectCode.TRF_CUT_OFF, records["001"][-1].line, declared=declared, found=found)
        )
        return range(1, declared + 1)
    elif declared and declared < found:
        defects.append(
            defect(DefectCode.TRF_PLAYER_COUNT, _field(records, "062").line, declared=declared, found=found)
        )
    return range(0)


def _with_national_ids(rows: dict[int, Row], records: Records) -> tuple[Entrant, ...]:
    """A line led by a federation's code repeats a player, with the national number in the ID column."""
    ids = {
        whole_number(text[NUMBER]): national_id
        for code, fields in records.items()
        if code.isalpha() and not code.startswith(("XX", "BB"))
        for _, text in fields
        if (national_id := read_id(aligned(text)))
    }
    return tuple(replace(row.entrant, national_id=ids.get(number)) for number, row in rows.items())


def _teams(records: Records) -> tuple[Team, ...]:
    if records["310"]:
        return tuple(_team(text[8:40], text[72:]) for _, text in records["310"])
    return tuple(_team(text[4:36], text[36:]) for _, text in records["013"])


def _team(name: str, members: str) -> Team:
    return Team(name.strip(), tuple(number for word in members.split() if (number := whole_number(word))))


def _is_round_robin(records: Records, players: int, pairings: tuple[Pairing, ...]) -> bool:
    """Either the file says so, or everybody met everybody."""
    if ROUND_ROBIN.search(_field(records, "092").text + _field(records, "192").text):
        return True
    met = {frozenset((pairing.white, pairing.black)) for pairing in pairings}
    return players > 2 and len(met) == players * (players - 1) // 2


def _arbiter_name(text: str) -> str | None:
    bare = ARBITER_TITLE.sub(" ", NOT_A_NAME.sub(" ", text[:LONGEST_ARBITER]))
    parts = (" ".join(part.split()).strip(" ,:-") for part in re.split(r" [-–] |[/;|]", bare))
    return next((CLUB_ACRONYM.sub("", part) for part in parts if re.search(r"\w\w", part)), None)
