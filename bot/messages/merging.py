"""Two records of one person."""

from typing import NamedTuple

from bot.messages.text import Text


class Wording(NamedTuple):
    """The sentences that speak of a rulebook's results."""

    amount: Text
    both_played: Text
    stayed: Text


OF_TOURNAMENTS = Wording(
    Text("{count:torneo|torneos}", "{count:tournament|tournaments}"),
    Text(
        "No se pueden fusionar: los dos jugaron en un mismo torneo ({numbers:list}). Si el cuadro está mal, corríjalo primero.",
        "They cannot be merged: both played in one tournament ({numbers:list}). If the crosstable is wrong, correct it first.",
    ),
    Text(
        "Lo reportado después de la fusión sigue en el {kept}: {numbers:list}. Si algo es del otro jugador, páselo con /elegir.",
        "What was reported after the merge stays with {kept}: {numbers:list}. If any is the other player's, move it with /elegir.",
    ),
)

OF_GAMES = Wording(
    Text("{count:partida|partidas}", "{count:game|games}"),
    Text(
        "No se pueden fusionar: los dos figuran en una misma partida (n.º {numbers:list}). Si un nombre se aclaró mal, corríjalo primero con /quien.",
        "They cannot be merged: both appear in one game (no. {numbers:list}). If a name was settled wrongly, mend it first with /quien.",
    ),
    Text(
        "Las partidas enviadas después de la fusión siguen en el {kept}: n.º {numbers:list}. Si alguna es del otro jugador, anúlela y envíela con su ID.",
        "The games sent after the merge stay with {kept}: no. {numbers:list}. If any is the other player's, void it and send it with their ID.",
    ),
)
GAMES_RATED_AGAIN = Text(
    "Esas partidas cuentan como si siempre hubieran sido de este registro, también para sus rivales. Las listas publicadas no cambian: la diferencia entra en la próxima.",
    "Those games count as if they had always been this record's, for the opponents too. Published lists do not change: the difference enters the next.",
)

MERGE_SUMMARY = Text("unir dos registros de una misma persona", "merge two records of one person")
MERGE_USAGE = Text("ID-que-queda ID-duplicado", "ID-to-keep duplicate-ID")
PART_SUMMARY = Text("deshacer una fusión", "undo a merge")
PART_USAGE = Text("ID-duplicado", "duplicate-ID")
MERGE_HOW = Text(
    "Escriba dos ID distintos, primero el que queda y luego el duplicado: /fusionar 1001 2040.",
    "Give two different IDs, first the one to keep and then the duplicate: /fusionar 1001 2040.",
)
PART_HOW = Text(
    "Escriba el ID que se fusionó con otro: /separar 2040.",
    "Give the ID that was merged into another: /separar 2040.",
)
NO_SUCH_ID = Text(
    "No hay ningún jugador con el ID {id}. Búsquelo con /elo.",
    "No player has the ID {id}. Look it up with /elo.",
)
ALREADY_MERGED = Text(
    "El registro {id} ya está fusionado con el {into}. Use ese ID.",
    "The record {id} is already merged into {into}. Use that ID.",
)
ONE_IS_ERASED = Text(
    "No se fusionaron: los datos del registro {erased} fueron borrados, y sus partidas volverían a llevar un nombre. Si son la misma persona, borre también el otro (/borrar {other}) y fusiónelos después.",
    "They were not merged: the record {erased} was erased, and its games would bear a name again. If they are one person, erase the other too (/borrar {other}) and then merge them.",
)
LOOK_DIFFERENT = Text(
    "No se fusionaron. «{kept}» y «{absorbed}» parecen dos personas: difieren en el nombre, el nacimiento o el ID FIDE.",
    "They were not merged. “{kept}” and “{absorbed}” look like two people: the name, the birth date or the FIDE ID differs.",
)
MERGE_ANYWAY = Text("Son la misma persona", "They are one person")
MERGED = Text(
    "El registro {absorbed} quedó unido al {kept}, con {results}.",
    "The record {absorbed} is merged into {kept}, with {results}.",
)
RECORD = Text("{name} (ID {id}). Elo en vivo: {live}", "{name} (ID {id}). Live rating: {live}")
UNRATED = Text("sin Elo", "unrated")
RATED_ANEW = Text(
    "Se computaron de nuevo, con el Elo que corresponde a ese registro: {cases:list}. También cambian sus rivales.",
    "Rated anew, with the rating that belongs to that record: {cases:list}. The opponents change too.",
)
WHAT_FOLLOWS = Text(
    "Los listados publicados no cambian: la diferencia saldrá como ajuste en el próximo.",
    "Published lists do not change: any difference will be an adjustment on the next.",
)
UNDO = Text("Deshacer", "Undo")
NOT_MERGED = Text(
    "El registro {id} no está fusionado con otro. Indique el ID del duplicado, no el que quedó.",
    "The record {id} is not merged into another. Give the duplicate's ID, not the one that was kept.",
)
PART_THAT_FIRST = Text(
    "Después, el registro {id} se fusionó con el {into}. Deshaga eso primero: /separar {id}.",
    "The record {id} was later merged into {into}. Undo that first: /separar {id}.",
)
PARTED = Text(
    "El registro {absorbed} quedó separado del {kept}, con {results}.",
    "The record {absorbed} is parted from {kept}, with {results}.",
)

DUPLICATES = Text(
    "{count:posible duplicado|posibles duplicados}", "{count:likely duplicate|likely duplicates}"
)
NO_DUPLICATES = Text("No se encontraron duplicados.", "No duplicates were found.")
PAIR = Text("{a.id} {a.name} y {b.id} {b.name}: {reason}", "{a.id} {a.name} and {b.id} {b.name}: {reason}")
REASONS = {
    "same_fide_id": Text("mismo ID FIDE", "same FIDE ID"),
    "same_name": Text("mismo nombre", "same name"),
    "close_name": Text("nombres parecidos", "similar names"),
}
HOW_TO_MERGE = Text(
    "Para unir dos: escalafon merge ID-QUE-QUEDA ID-DUPLICADO",
    "To merge two: escalafon merge KEPT-ID DUPLICATE-ID",
)
