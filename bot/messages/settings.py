"""Faults in the settings, and reasons not to open a database."""

from bot.messages.text import Text

FAULT = Text("«{key}»: {fault}.", "“{key}”: {fault}.")
WHERE = Text(
    "Corríjalo en {file} o en su variable ESCALAFON_.", "Mend it in {file} or in its ESCALAFON_ variable."
)
PERHAPS = Text(
    "no existe ese ajuste; quizá quiso decir «{near}»", "there is no such setting; perhaps you meant “{near}”"
)
NOT_TOML = Text(
    'No se entiende {file} ({cause}). Cada ajuste va en su línea, con el texto entre comillas: language = "es".',
    'The file {file} makes no sense ({cause}). Each setting has its own line, with text in quotes: language = "en".',
)
UNREADABLE = Text("No se puede leer {file}: {cause}.", "{file} cannot be read: {cause}.")
NOT_JSON = Text(
    "Una variable ESCALAFON_ de una sección entera debe ser JSON ({cause}). Para un solo ajuste use dos guiones bajos: ESCALAFON_IMAP__HOST.",
    "An ESCALAFON_ variable for a whole section must be JSON ({cause}). For one setting use two underscores: ESCALAFON_IMAP__HOST.",
)
OTHER_FAULT = Text("el valor no sirve ({detail})", "the value will not do ({detail})")
UNKNOWN = Text("no existe ese ajuste", "there is no such setting")
ONE_OF = Text("debe ser uno de estos: {expected}", "must be one of these: {expected}")
WHOLE_NUMBER = Text(
    "debe ser un número entero, sin puntos ni comas", "must be a whole number, with no separators"
)
A_DATE = Text("debe ser una fecha, como 2026-10-01", "must be a date, such as 2026-10-01")
A_SECTION = Text(
    "debe ser una sección, con sus ajustes debajo", "must be a section, with its settings below it"
)
# By pydantic's name for the fault, or by ours.
FAULTS = {
    "extra_forbidden": UNKNOWN,
    "unexpected_keyword_argument": UNKNOWN,
    "missing": Text("falta", "it is missing"),
    "literal_error": ONE_OF,
    "enum": ONE_OF,
    "int_parsing": WHOLE_NUMBER,
    "int_type": WHOLE_NUMBER,
    "int_from_float": WHOLE_NUMBER,
    "date_type": A_DATE,
    "date_from_datetime_parsing": A_DATE,
    "date_from_datetime_inexact": A_DATE,
    "model_type": A_SECTION,
    "dict_type": A_SECTION,
    "string_type": Text("debe ser un texto entre comillas", "must be text in quotes"),
    "greater_than_equal": Text("debe ser {ge} o más", "must be {ge} or more"),
    "less_than_equal": Text("debe ser {le} o menos", "must be {le} or less"),
    "plain_text": Text(
        "security = none solo se admite con un servidor de esta misma máquina",
        "security = none is allowed on loopback only",
    ),
    "address": Text("no es una dirección de correo", "it is not a mail address"),
    "address_needed": Text(
        "hace falta cuando se define imap o smtp", "it is needed when imap or smtp is set"
    ),
    "foreign": Text(
        "el reglamento {rulebook} no tiene ese ajuste", "the {rulebook} rulebook has no such setting"
    ),
    "database_url": Text(
        "debe tener la forma postgresql://usuario:clave@servidor/base",
        "must have the form postgresql://user:password@host/database",
    ),
}

NEWER_DATABASE = Text(
    "Estos datos son de una versión más nueva de escalafon (esquema {revision}). No se tocaron. Actualice el programa.",
    "These data come from a newer release of escalafon (schema {revision}). They were not touched. Upgrade the program.",
)
OTHER_RULEBOOK = Text(
    'Estos datos son del reglamento {theirs} y la configuración dice {ours}. Ponga rulebook = "{theirs}", o use otra carpeta de datos y otra base para {ours}.',
    'These data belong to the {theirs} rulebook and the settings say {ours}. Set rulebook = "{theirs}", or use another data folder and database for {ours}.',
)
