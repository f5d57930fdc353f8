"""The second answer to a report that declares an IRT, a TAEI or an ITT."""

from collections.abc import Iterator
from typing import Any

from bot.messages.reply import Block, Bullets, Heading, Paragraph, Table
from bot.messages.text import Text, Voice
from core.fecodaz.international import International, Measure, Requirement
from core.fecodaz.outcome import Outcome

HEADINGS = {
    True: Text("Como {type}: cumple (art. 1 B)", "As an {type}: it qualifies (art. 1 B)"),
    False: Text(
        "Como {type}: no cumple (art. 1 B), lo cual no afecta el Elo nacional",
        "As an {type}: it does not qualify (art. 1 B), which does not affect the national rating",
    ),
    None: Text(
        "Como {type}: faltan datos para saber si cumple (art. 1 B)",
        "As an {type}: the files do not show whether it qualifies (art. 1 B)",
    ),
}
MEASURES = {
    Measure.MINUTES: Text(
        "Minutos por jugador: {value}; mínimo {limit}", "Minutes a player: {value}; at least {limit}"
    ),
    Measure.INCREMENT: Text(
        "Segundos de incremento desde la primera jugada: {value}; mínimo {limit}",
        "Seconds of increment from move one: {value}; at least {limit}",
    ),
    Measure.ROUNDS_A_DAY: Text(
        "Rondas por día: {value}; máximo {limit}", "Rounds a day: {value}; at most {limit}"
    ),
    Measure.COUNTRIES: Text("Países: {value}; mínimo {limit}", "Countries: {value}; at least {limit}"),
    Measure.RATED: Text(
        "Jugadores con ID y Elo FIDE: {value} de {players}; mínimo {limit}",
        "Players with a FIDE ID and rating: {value} of {players}; at least {limit}",
    ),
    Measure.TITLED: Text(
        "Jugadores con título: {value} de {players}; mínimo {limit}",
        "Titled players: {value} of {players}; at least {limit}",
    ),
    Measure.ROUNDS: Text("Rondas: {value}; mínimo {limit}", "Rounds: {value}; at least {limit}"),
    Measure.ROUND_ROBIN: Text("Todos contra todos", "Round robin"),
}
UNKNOWN = Text("sin dato", "not shown")
ADVISED = Text("⚠️ {line} (no es obligatorio en este tipo)", "⚠️ {line} (not binding for this type)")
REPORT_BY = Text(
    "El reporte a la FIDE vence el {day:day}, dos semanas después del final.",
    "The report to FIDE is due on {day:day}, two weeks after the end.",
)
SHOWINGS = Text("Rendimiento contra rivales con Elo FIDE", "Performance against FIDE-rated opponents")
SHOWING_HEADINGS = Text("Jugador|Partidas|Rt|Rp", "Player|Games|Rt|Rp")
SHOWING = Text(
    "{name}: Rt {rt}, Rp {rp}, {games:partida|partidas}", "{name}: Rt {rt}, Rp {rp}, {games:game|games}"
)
NORM = Text(
    "{name} alcanza el rendimiento de una norma de {norm}.",
    "{name} reaches the performance of a {norm} norm.",
)
ONLY_A_HINT = Text(
    "Es una pista para el árbitro y no un certificado: falta verificar las demás condiciones de la FIDE.",
    "This is a hint for the arbiter and not a certificate: FIDE's other conditions remain to be checked.",
)
_MARKS = {True: "✅", False: "❌", None: "❔"}


def _line(say: Voice, each: Requirement, players: int) -> str:
    line = say(
        MEASURES[each.measure],
        value=say(UNKNOWN) if each.value is None else each.value,
        limit=each.limit,
        players=players,
    )
    return f"{_MARKS[each.met]} {line}" if each.binding or each.met else say(ADVISED, line=line)


def international_blocks(say: Voice, outcome: Outcome) -> Iterator[Block]:
    if (answer := outcome.international) is None:
        return
    names = {player.row: player.name for player in outcome.players}
    yield Heading(say(HEADINGS[answer.met], type=(outcome.type or "").upper()))
    yield Paragraph("\n".join(_line(say, each, len(names)) for each in answer.requirements))
    if answer.report_by:
        yield Paragraph(say(REPORT_BY, day=answer.report_by))
    if norms := [say(NORM, name=names[each.row], norm=each.norm) for each in answer.showings if each.norm]:
        yield Bullets([*norms, say(ONLY_A_HINT)])
    if answer.showings:
        rows = [[names[each.row], str(each.games), str(each.rt), str(each.rp)] for each in answer.showings]
        lines = [
            say(SHOWING, name=names[each.row], rt=each.rt, rp=each.rp, games=each.games)
            for each in answer.showings
        ]
        yield from (Heading(say(SHOWINGS)), Table(say(SHOWING_HEADINGS).split("|"), rows, lines))


def international_data(answer: International) -> dict[str, Any]:
    return {
        "met": answer.met,
        "report_by": answer.report_by,
        "requirements": [vars(each) | {"met": each.met} for each in answer.requirements],
        "players": [vars(each) for each in answer.showings],
    }
