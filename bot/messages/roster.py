"""The answer to a list of entrants, and the sheet to post at the venue."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from typing import Any

from bot.messages.render import as_text
from bot.messages.reply import Block, Bullets, File, Heading, Paragraph, Reply, Table
from bot.messages.sheets import CELL_DEFECTS
from bot.messages.text import Text, Voice
from bot.sheets.columns import CellDefect
from bot.sheets.writing import Value, write_xlsx
from core.identity import Identity, Outcome
from core.names import name_key

ROWS_IN_A_MESSAGE = 60
REMARKS_IN_A_MESSAGE = 20
LONGEST_QUOTE = 80

SUMMARY = Text("ID, Elo y orden inicial de los inscritos", "the entrants' IDs, ratings and starting order")
USAGE = Text("lista o archivo", "list or file")
SEND_THE_LIST = Text(
    "Envíe la lista de inscritos. Péguela con un jugador por línea (nombre, ID o ambos, y el nacimiento de los nuevos), o adjunte un Excel, CSV, texto o TRF.",
    "Send the list of entrants. Paste it with one player a line (name, ID or both, and the newcomers' birth dates), or attach an Excel, CSV, text or TRF file.",
)
MAIL_THE_LIST = Text(
    "Falta la lista de inscritos. Envíe otro correo con el asunto /nomina y la lista en el cuerpo, un jugador por línea, o adjunta como Excel, CSV, texto o TRF.",
    "The list of entrants is missing. Send another mail with the subject /nomina and the list in its body, one player a line, or attached as Excel, CSV, text or TRF.",
)
NOT_A_LIST = Text(
    "«{file}» no se puede leer como lista de inscritos. Envíela como Excel, CSV, texto o TRF, de hasta 5 MB. Si era un reporte, no quedó radicado: envíelo de nuevo con /reportar.",
    "“{file}” cannot be read as a list of entrants. Send it as Excel, CSV, text or TRF, of up to 5 MB. If it was a report, it was not filed: send it again with /reportar.",
)
NOT_A_REPORT = Text(
    "Este cuadro tiene resultados, pero no quedó radicado. Para reportar el torneo, envíelo con /reportar.",
    "This crosstable has results, but was not filed. To report the tournament, send it with /reportar.",
)
TOO_MANY = Text(
    "La lista pasa de {most:number} jugadores. Envíe una por categoría.",
    "The list has over {most:number} players. Send one for each category.",
)
NOBODY = Text(
    "No se encontró ningún inscrito. Escriba uno por línea, con apellidos y nombre o con su ID.",
    "No entrant was found. Write one a line, with surnames and given name or with their ID.",
)
LEAD = Text(
    "{total:inscrito|inscritos}: {known:registrado|registrados}, {new:nuevo|nuevos} y {doubts:number} por aclarar.",
    "{total:entrant|entrants}: {known:number} registered, {new:number} new and {doubts:number} to clear up.",
)
LIST_USED = Text(
    "Elo del listado {name}, para un torneo que empieza el {day:date}.",
    "Ratings of list {name}, for a tournament that starts on {day:date}.",
)
NO_LIST = Text("Aún no hay un listado de Elo cargado.", "No rating list has been loaded yet.")
NEED_BIRTH = Text(
    "Nuevos: pídales el documento con la fecha de nacimiento (art. 3.10)",
    "New: ask for a document with their birth date (art. 3.10)",
)
LACK_BIRTH = Text(
    "Registrados sin fecha de nacimiento: pídasela (art. 3.11)",
    "Registered with no birth date: ask for it (art. 3.11)",
)
TO_CLEAR_UP = Text(
    "Por aclarar: envíe la lista de nuevo con su nombre completo, su ID y su nacimiento",
    "To clear up: send the list again with their full name, ID and birth date",
)
DOUBTS = {
    Outcome.NUMBER_OF_ANOTHER: Text(
        "{name}: ese ID es de {candidates:list}.", "{name}: that ID is of {candidates:list}."
    ),
    Outcome.BIRTH_CLASH: Text(
        "{name}: su nacimiento no es el registrado para {candidates:list}.",
        "{name}: the birth date is not the one registered for {candidates:list}.",
    ),
    Outcome.NEAR_TWIN: Text("{name}: ¿es {candidates:list}?", "{name}: is this {candidates:list}?"),
    Outcome.SEVERAL: Text("{name}: coincide con {candidates:list}.", "{name}: fits {candidates:list}."),
    Outcome.SAME_PLAYER_TWICE: Text("{name}: parece estar dos veces.", "{name}: seems to be listed twice."),
}
BY_NAME = Text("Reconocidos por un nombre parecido: verifíquelos", "Matched by a similar name: check them")
MATCH = Text("«{typed}» es {name} (ID {id}).", "“{typed}” is {name} (ID {id}).")
NOT_READ = Text("Lo que no se leyó", "What was not read")
UNKNOWN_ID = Text(
    "El ID {id} no identifica a un jugador. Escriba también su nombre.",
    "ID {id} identifies no player. Give the name too.",
)
UNREAD_LINE = Text(
    "«{line}». Si es un jugador, escriba apellidos, nombre y una fecha válida.",
    "“{line}”. If it is a player, write surnames, given name and a real date.",
)
TRF_LINE = Text("línea {line} del TRF", "line {line} of the TRF")
ORDER = Text("Orden inicial (art. 3.6)", "Starting order (art. 3.6)")
MORE = Text(
    "… y {count:number} más, en el archivo revisar.txt.",
    "… and {count:number} more, in the file revisar.txt.",
)
MORE_ROWS = Text("… y {count:number} más, en el archivo.", "… and {count:number} more, in the file.")
POST_IT = Text(
    "Publique la nómina adjunta en la sede antes de la primera ronda (art. 3.10).",
    "Post the attached list at the venue before round one (art. 3.10).",
)
NEW, DOUBTFUL, UNRATED = Text("nuevo", "new"), Text("por aclarar", "to clear up"), Text("sin Elo", "unrated")
HEADINGS = Text("N.º|ID|Nombre|Elo|Elo FIDE|Nacimiento", "No.|ID|Name|Rating|FIDE rating|Birth")
SHEET = Text("Nómina", "Entrants")


@dataclass(frozen=True)
class Line:
    name: str
    typed: str
    identity: Identity
    rating: int | None
    fide_rating: int | None
    birth_unregistered: bool
    birth: date | None  # as the arbiter sent it, never from the register

    @property
    def id(self) -> str | None:
        return self.identity.player.id if self.identity.player else None

    @property
    def status(self) -> str:
        return "known" if self.id else "doubt" if self.identity.is_doubt else "new"

    @property
    def needs_birth(self) -> bool:
        return self.birth_unregistered and self.birth is None


@dataclass(frozen=True)
class Roster:
    event: str
    list_name: str | None
    first_day: date
    international: bool
    lines: Sequence[Line]  # in starting order
    unknown_ids: Sequence[str]
    unread: Sequence[str]
    defects: Sequence[CellDefect]
    looks_like_a_report: bool


def _doubt(say: Voice, line: Line) -> str:
    candidates = [f"{each.name} (ID {each.id})" for each in line.identity.candidates[:3]]
    return say(DOUBTS[line.identity.outcome], name=line.name, candidates=candidates)


def _not_read(say: Voice, roster: Roster) -> list[str]:
    return [
        *(say(UNKNOWN_ID, id=id) for id in roster.unknown_ids),
        *(say(UNREAD_LINE, line=line[:LONGEST_QUOTE]) for line in roster.unread),
        *(
            say(CELL_DEFECTS[each.code], row=each.row, column=each.column, value=each.value)
            for each in roster.defects
        ),
    ]


def _remarks(say: Voice, roster: Roster) -> dict[str, list[str]]:
    lines = roster.lines
    respelled = [
        each for each in lines if each.identity.is_listed and name_key(each.typed) != name_key(each.name)
    ]
    sections = {
        NOT_READ: _not_read(say, roster),
        TO_CLEAR_UP: [_doubt(say, each) for each in lines if each.identity.is_doubt],
        NEED_BIRTH: [each.name for each in lines if each.needs_birth and not each.id],
        LACK_BIRTH: [each.name for each in lines if each.needs_birth and each.id],
        BY_NAME: [say(MATCH, typed=each.typed, name=each.name, id=each.id) for each in respelled],
    }
    return {say(heading): items for heading, items in sections.items() if items}


def _remark_blocks(say: Voice, remarks: dict[str, list[str]], most: int | None) -> Iterator[Block]:
    for heading, items in remarks.items():
        left = len(items) - len(items[:most])
        yield Heading(heading)
        yield Bullets([*items[:most], *([say(MORE, count=left)] if left else [])])


def _who(say: Voice, line: Line) -> str:
    return line.id or say(DOUBTFUL if line.identity.is_doubt else NEW)


def _order_blocks(say: Voice, roster: Roster, most: int | None) -> Iterator[Block]:
    rows, lines = [], []
    for place, line in enumerate(roster.lines[:most], start=1):
        fide = (
            f"FIDE {line.fide_rating}"
            if line.fide_rating and (roster.international or not line.rating)
            else ""
        )
        rating = " · ".join(filter(None, (fide, str(line.rating or "")))) or (say(UNRATED) if line.id else "")
        rows.append([str(place), _who(say, line), line.name, rating])
        who = f"ID {line.id}" if line.id else _who(say, line)
        lines.append(" · ".join(filter(None, (f"{place}. {line.name}", who, rating))))
    yield Heading(say(ORDER))
    yield Table(say(HEADINGS).split("|")[:4], rows, lines)
    if left := len(roster.lines) - len(rows):
        yield Paragraph(say(MORE_ROWS, count=left))


def _posting(say: Voice, roster: Roster) -> File:
    rows: list[list[Value]] = [
        [place, _who(say, line), line.name, line.rating, line.fide_rating, line.birth]
        for place, line in enumerate(roster.lines, start=1)
    ]
    return File("nomina.xlsx", write_xlsx(say(HEADINGS).split("|"), rows, roster.event or say(SHEET)))


def _data(place: int, line: Line) -> dict[str, Any]:
    facts = {
        name: getattr(line, name) for name in ("id", "name", "rating", "fide_rating", "status", "needs_birth")
    }
    return {"place": place, **facts, "candidates": [each.id for each in line.identity.candidates]}


def roster_reply(say: Voice, roster: Roster) -> Reply:
    remarks, statuses = _remarks(say, roster), [line.status for line in roster.lines]
    data = {
        "list": roster.list_name,
        "entrants": [_data(place, line) for place, line in enumerate(roster.lines, start=1)],
        "unread": remarks.get(say(NOT_READ), []),
    }
    counts = {
        "known": statuses.count("known"),
        "new": statuses.count("new"),
        "doubts": statuses.count("doubt"),
    }
    lead = say(LEAD, total=len(statuses), **counts) if statuses else say(NOBODY)

    def blocks(most_remarks: int | None, most_rows: int | None) -> Iterator[Block]:
        yield Paragraph(f"{roster.event}\n{lead}".strip(), strong=True)
        if statuses:
            yield Paragraph(
                say(LIST_USED if roster.list_name else NO_LIST, name=roster.list_name, day=roster.first_day)
            )
        if roster.looks_like_a_report:
            yield Paragraph(say(NOT_A_REPORT))
        yield from _remark_blocks(say, remarks, most_remarks)
        if statuses:
            yield from _order_blocks(say, roster, most_rows)

    files = [_posting(say, roster)] if statuses else []
    if any(len(items) > REMARKS_IN_A_MESSAGE for items in remarks.values()):
        whole = as_text(Reply("", list(_remark_blocks(say, remarks, None))))
        files.append(File("revisar.txt", whole.encode("utf-8-sig")))
    shown = [
        *blocks(REMARKS_IN_A_MESSAGE, ROWS_IN_A_MESSAGE),
        *([Paragraph(say(POST_IT))] if statuses else []),
    ]
    return Reply(lead, shown, files=files, unabridged=list(blocks(None, None)), data=data, ok=bool(statuses))
