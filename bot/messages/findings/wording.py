"""What was found and its remedy, which both take the finding's facts, and the phrases that findings share."""

from dataclasses import dataclass

from bot.messages.text import Text


@dataclass(frozen=True)
class Wording:
    problem: Text
    remedy: Text


NOTHING_TO_DO = Text("No tiene que hacer nada.", "You need do nothing.")
FOR_NEXT_TIME = Text(
    "No afecta este reporte; téngalo en cuenta en el próximo torneo.",
    "It does not affect this report; keep it in mind for the next tournament.",
)
OFFICER_LOOKS = Text("Lo revisará un directivo.", "An officer will look at it.")
IF_WRONG_RESEND = Text(
    "Si el cuadro tiene un error, corríjalo y envíelo de nuevo.",
    "If the crosstable is wrong, mend it and send it again.",
)
RESEND_GAME = Text(
    "Esa partida no cuenta; si la ronda queda corta, corríjala y envíe el PGN de nuevo.",
    "That game does not count; if the round falls short, mend it and send the PGN again.",
)
SETTLE_IDENTITY = Text(
    "Un directivo elegirá al jugador. Puede adelantarse enviando el cuadro con el nombre, el ID y el nacimiento corregidos.",
    "An officer will pick the player. You can get ahead by sending the crosstable with the name, ID and birth date mended.",
)
DECLARE_TIME_CONTROL = Text(
    "Responda con el ritmo de juego, por ejemplo «ritmo: 90+30».",
    "Reply with the time control, for example “ritmo: 90+30”.",
)
CAUSE = Text("{cause}", "{cause}")
GAME = Text("Ronda {round}, {white} – {black}", "Round {round}, {white} – {black}")
ROW = Text("Fila {row}, {name}", "Row {row}, {name}")


def about(subject: Text, es: str, en: str) -> Text:
    return Text(f"{subject.es}: {es}", f"{subject.en}: {en}")
