"""The demo's narration."""

from bot.messages.text import Text

FOLDER_NOTE = "Archivos de la demostración de escalafon. Todo es ficticio.\nFiles of the escalafon demo. All of it is fictional.\n"
FOLDER_IN_USE = Text(
    "«{folder}» ya tiene otros archivos. Elija otra carpeta con --folder.",
    "“{folder}” already holds other files. Choose another with --folder.",
)
OPENING = Text(
    "El servicio real, entre un servidor IMAP, uno SMTP y un Telegram simulado, todos en esta máquina. Las personas y los torneos son ficticios.",
    "The real service, between an IMAP server, an SMTP server and a stand-in for Telegram, all on this machine. The people and the tournaments are fictional.",
)
MAIL_TO = Text("Correo para {recipients:list}", "Mail to {recipients:list}")
TELEGRAM_TO = Text("Telegram, para {name}", "Telegram, to {name}")
TRY_IT = Text(
    "Los archivos de ejemplo quedaron en {folder}. Pruebe:", "The sample files are in {folder}. Try:"
)
EXAMPLES = {
    "fecodaz": (
        "check {folder}/a-tiempo/* --data {folder}/data",
        "check {folder}/con-errores/* --data {folder}/data",
        "cases --data {folder}/data",
    ),
    "aeac": ("elo 101 --data {folder}/data", 'chat "/calculo 101" --data {folder}/data'),
}

REGISTERS = Text(
    "La federación carga sus jugadores y sus árbitros.", "The federation loads its players and its arbiters."
)
ON_TIME = Text(
    "1. Marta, árbitra, envía por correo el cuadro, el PGN y el recibo de un torneo que terminó ayer.",
    "1. Marta, an arbiter, mails the crosstable, the PGN and the receipt of a tournament that ended yesterday.",
)
LATE = Text(
    "2. Envía otro, que terminó hace veinte días.", "2. She sends another, which ended twenty days ago."
)
LATE_WITH_A_FICTIONAL_WAGE = Text(
    "2. Envía otro, que terminó hace veinte días. (El salario mínimo de este año no viene con el programa; la demostración usa uno ficticio de {wage:money}.)",
    "2. She sends another, which ended twenty days ago. (This year's minimum wage does not come with the program; the demo uses a fictional {wage:money}.)",
)
FINE_PAID = Text(
    "3. Paga la multa y responde con el recibo.", "3. She pays the fine and replies with the receipt."
)
FAULTY = Text(
    "4. Vincula su Telegram y envía por allí un torneo con varios problemas.",
    "4. She links her Telegram and sends a tournament with several problems that way.",
)
A_PLAYER_ASKS = Text(
    "5. Ana, jugadora del primer torneo, pregunta su Elo.",
    "5. Ana, who played in the first tournament, asks for her rating.",
)
A_REMINDER = Text(
    "6. Pedro, otro árbitro, registró un torneo que acaba de terminar y aún no lo reporta.",
    "6. Pedro, another arbiter, registered a tournament that has just ended, and has not reported it yet.",
)
