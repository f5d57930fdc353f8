"""A rating, its working and the yearly list."""

from bot.messages.text import Text
from core.aeac.games import Source
from core.aeac.year import Rule

FIXED = Text("fija", "fixed")
PROVISIONAL = Text("provisional", "provisional")
STANDING = Text(
    "Evaluación {standing}, con {games:partida|partidas}.", "A {standing} rating, on {games:game|games}."
)
TOO_FEW = Text(
    "Evaluación provisional, sin publicar: lleva {games} de las {needed} partidas necesarias.",
    "A provisional rating, unpublished: {games} of the {needed} games needed so far.",
)
INACTIVE = Text(
    "Fuera de la lista por cinco años sin terminar una partida. Conserva su {rating} para cuando vuelva.",
    "Off the list after five years with no finished game. The rating of {rating} is kept for a return.",
)
PROJECTION = Text(
    "Proyección para {year}: {rating}, {standing}, con {played:partida|partidas} de ese año y {games:number} en total.",
    "Projection for {year}: {rating}, {standing}, with {played:game|games} of that year and {games:number} in all.",
)
CATEGORY = Text("Categoría: {category}.", "Category: {category}.")

RULES = {
    Rule.FIRST: Text("{year}, arts. 13 y 5: primera evaluación.", "{year}, arts. 13 and 5: a first rating."),
    Rule.PROVISIONAL: Text(
        "{year}, arts. 14 y 5: tenía menos de 30 partidas, y se evalúan todas juntas.",
        "{year}, arts. 14 and 5: with fewer than 30 games before, all are rated together.",
    ),
    Rule.FIXED: Text(
        "{year}, arts. 15, 6 y 7: tenía Elo fijo.", "{year}, arts. 15, 6 and 7: the rating was fixed."
    ),
    Rule.MANY_GAMES: Text(
        "{year}, arts. 15 y 5: terminó más de 800/k partidas (k = {k}), y solo se evalúan las del año.",
        "{year}, arts. 15 and 5: more than 800/k games finished (k = {k}), so only that year's are rated.",
    ),
}
PERFORMANCE = Text(
    "Puntos: {points} de {games:number}; p = {p}.\nRc + D(p) × F = {mean} {sign} {difference} × {correction} = {exact} → {rating}",
    "Points: {points} of {games:number}; p = {p}.\nRc + D(p) × F = {mean} {sign} {difference} × {correction} = {exact} → {rating}",
)
VARIATION = Text(
    "En todo el año: {points} de {games:number}, con {expected} esperados.\nRo + f × k × Σ(W − We) = {old} + {f} × {k} × ({surplus}) = {exact} → {rating}",
    "Over the whole year: {points} of {games:number}, with {expected} expected.\nRo + f × k × Σ(W − We) = {old} + {f} × {k} × ({surplus}) = {exact} → {rating}",
)
RETURNED = Text(
    "f = 1,5 por volver tras cinco años o más sin partidas (art. 18).",
    "f = 1.5 on returning after five or more years with no game (art. 18).",
)
AMENDED = Text(
    "La lista {year} publicó {published}. Con las partidas corregidas o comunicadas después sale {rating}, y de ahí parte la lista siguiente.",
    "The {year} list published {published}. With the games corrected or reported since, it comes to {rating}, and the next list starts from that.",
)
IMPORTED = Text("Elo importado.", "An imported rating.")
SOURCES = {
    Source.REPORT: Text("Elo comunicado", "rating as reported"),
    Source.CATEGORY: Text("Elo de la categoría, art. 11", "the category's rating, art. 11"),
}
SUBSTITUTION = Text("con sustitución, art. 17", "with a substitution, art. 17")

PERIOD = Text(
    "Partidas terminadas hasta el 31 de diciembre de {year}. Vigente del 1 de enero al 31 de diciembre de {following}.",
    "Games finished by 31 December {year}. In force from 1 January to 31 December {following}.",
)
IMPORTED_LIST = Text(
    "Lista importada, vigente desde el {day:date}.", "An imported list, in force from {day:date}."
)
WHO_IS_LISTED = Text(
    "Figuran quienes tienen 12 partidas o más y terminaron alguna en los últimos cinco años. La evaluación es fija desde las 30.",
    "It shows those with 12 games or more who finished one in the last five years. A rating is fixed from 30.",
)
ASSUMED = Text(
    "Al texto del reglamento le faltan las tablas y las fórmulas de k y de f. Se usan las tablas y la k de la ICCF, y f = 1 (1,5 al volver tras cinco años, art. 18).",
    "The rulebook's text lacks its tables and the formulas of k and f. ICCF's tables and k are used, and f = 1 (1.5 on a return after five years, art. 18).",
)
STANDING_HEADING = Text("Evaluación", "Standing")
LAST_YEAR_HEADING = Text("Última partida", "Last game")

BAD_NAME = Text(
    "«{name}» no es una lista de la AEAC. Cada una lleva el nombre de su año, como 2026.",
    "“{name}” is not an AEAC list. Each is named for its year, such as 2026.",
)
DATES = Text(
    "La lista {year} se cierra el {close:date} y rige del {start:date} al {end:date}, se publique cuando se publique (art. 12). No hay lista provisional ni plazo de reclamaciones.",
    "The {year} list closes on {close:date} and is in force from {start:date} to {end:date}, whenever it is published (art. 12). There is no provisional list and no term for objections.",
)
NO_PROVISIONAL = Text(
    "La AEAC no tiene lista provisional. /elo muestra la proyección de cada jugador, y «list final {year}» publica la lista.",
    "AEAC has no provisional list. /elo shows each player's projection, and “list final {year}” publishes the list.",
)
NOT_CLOSED = Text(
    "La lista {year} se cierra el 31 de diciembre de {year}. Publíquela a partir del día siguiente.",
    "The {year} list closes on 31 December {year}. Publish it from the next day on.",
)
NOT_YET = Text(
    "El {day:date} aún no ha llegado. Indique el día en que se publicó, o ninguno.",
    "{day:date} has not come yet. Give the day on which it was published, or none.",
)
ALREADY_OUT = Text(
    "Ya existe la lista {name}, y una lista no cambia. Lo que se corrija o llegue tarde entra en la de {following}.",
    "The {name} list already exists, and a list never changes. What is corrected or comes late enters that of {following}.",
)
EARLIER_FIRST = Text(
    "Hay partidas de {year} que no están en ninguna lista. Publique antes esa lista, con /publicar {year} o «escalafon list final {year}».",
    "There are games of {year} that no list holds. Publish that list first, with /publicar {year} or “escalafon list final {year}”.",
)
PUBLISHED = Text(
    "Publicada la lista {year}: {players:jugador|jugadores} y {events:torneo evaluado|torneos evaluados}. Rige desde el 1 de enero de {following}.",
    "The {year} list is published: {players:player|players} and {events:event|events} rated. It is in force from 1 January {following}.",
)
PUBLISH_SUMMARY = Text("publicar la lista anual", "publish the yearly list")
YEAR = Text("año", "year")

CARRIED = Text(
    "Con Elo provisional y sin sus partidas: {count:jugador|jugadores}. Se toman como un 50 % contra su propio Elo.",
    "With a provisional rating and no history: {count:player|players}. Each is carried as 50% against that rating.",
)
UNCOUNTED = Text(
    "Con Elo y sin número de partidas: {count:jugador|jugadores}. Se toman como Elo fijo con 30; si no es así, añada la columna «partidas» e importe de nuevo.",
    "With a rating and no number of games: {count:player|players}. Each is taken as fixed, on 30; if that is wrong, add the column “games” and import again.",
)
TAKEN_AS_ACTIVE = Text(
    "Es la lista {year}: se entiende que incluye las partidas terminadas hasta ese año. Los cinco años de inactividad cuentan desde entonces, salvo que indique el último año de juego con /socio.",
    "This is the {year} list, taken to include the games finished up to that year. The five years of inactivity count from then, unless you give the last year of play with /socio.",
)

REMIND_DIRECTOR = Text(
    "Envíe los resultados de {year}: la lista se cierra el 31 de diciembre.\nMande el PGN o la hoja con todas las partidas terminadas. Puede repetir las ya enviadas: cada una cuenta una sola vez.",
    "Send the results of {year}: the list closes on 31 December.\nSend the PGN or the sheet with every finished game. You may repeat those already sent: each counts only once.",
)
REMIND_OFFICER = Text(
    "Toca publicar la lista {year}.\nHágalo cuando los directores hayan enviado sus resultados. Una vez publicada no cambia: lo que llegue después entra en la siguiente.",
    "The {year} list is due.\nPublish it once the directors have sent their results. It never changes afterwards: what comes later enters the next.",
)
GAMES_WAIT = Text(
    "La lista {year} no se ha publicado: hay partidas que esperan una respuesta, y una lista publicada no cambia.\n{lines}\nRespóndalas, o publique sin ellas (en la consola, con --force): entrarán entonces en la lista siguiente.",
    "The {year} list was not published: some games wait for an answer, and a published list never changes.\n{lines}\nAnswer them, or publish without them (in the terminal, with --force): they will then enter the next list.",
)
PUBLISH_ANYWAY = Text("Publicar sin esas partidas", "Publish without those games")
PUBLISH_BUTTON = Text("Publicar la lista {year}", "Publish the {year} list")
EVENT_SO_FAR = Text(
    "{name}: {games:partida anotada|partidas anotadas} de {year}",
    "{name}: {games:game|games} of {year} recorded",
)

MEMBER_SUMMARY = Text(
    "categoría, título y último año de juego de un socio", "a member's category, title and last year of play"
)
MEMBER_USAGE = Text("ID categoría: … título: … último año: …", "ID category: … title: … last year: …")
MEMBER_HOW = Text(
    "Escriba, por ejemplo: /socio 1001 categoría: Maestro título: SIM último año: 2022. Para varios, adjunte una hoja con esas columnas y «id».",
    "Write, for example: /socio 1001 category: Maestro title: SIM last year: 2022. For several, attach a sheet with those columns and “id”.",
)
NO_MEMBER = Text(
    "Ningún jugador tiene el ID {id}. Búsquelo con /elo y su nombre.",
    "No player has the ID {id}. Look for it with /elo and the name.",
)
MEMBER = Text(
    "{name} ({id}): categoría {category}, título {title}, último año antes de la importación {last_year}",
    "{name} ({id}): category {category}, title {title}, last year before the import {last_year}",
)
MEMBERS_SAVED = Text("Datos guardados de {count:socio|socios}.", "Details saved for {count:member|members}.")
