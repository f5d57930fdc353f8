"""What the command line says for itself."""

from bot.messages.text import Text

CANNOT_READ = Text("No se puede leer «{file}»: {cause}.", "“{file}” cannot be read: {cause}.")
CANNOT_WRITE = Text("No se puede escribir «{file}»: {cause}.", "“{file}” cannot be written: {cause}.")
CAUSES = {
    FileNotFoundError: Text("no existe", "it does not exist"),
    IsADirectoryError: Text("es una carpeta", "it is a folder"),
    PermissionError: Text("falta permiso", "permission is lacking"),
    FileExistsError: Text("ya existe", "it already exists"),
}
WRITTEN = Text("Archivo escrito: {file}", "File written: {file}")
BAD_DATE = Text(
    "«{typed}» no es una fecha. Escríbala como 2026-10-04, o con hora, 2026-10-07T21:30.",
    "“{typed}” is not a date. Write it as 2026-10-04, or with a time, 2026-10-07T21:30.",
)
BAD_ADDRESS = Text("«{typed}» no es una dirección de correo.", "“{typed}” is not a mail address.")
STORAGE_FAILED = Text(
    "No se pudo usar la carpeta de datos o la base de datos: {cause}",
    "The data folder or the database could not be used: {cause}",
)
NO_CHANNEL = Text(
    "No hay ningún canal configurado. Defina imap y smtp, o telegram, en {file}.",
    "No channel is set up. Set imap and smtp, or telegram, in {file}.",
)
IMAP_NEEDS_SMTP = Text(
    "Con imap hace falta smtp, o nadie recibiría respuesta.",
    "With imap, smtp is needed too, or nobody would get an answer.",
)
NEEDS_EXTRA = Text(
    'Este comando necesita el extra «{extra}»: pip install ".[{extra}]"',
    'This command needs the “{extra}” extra: pip install ".[{extra}]"',
)
WORKING = Text("Trabajando", "Working")
OPERATOR = Text("operador", "operator")
NOTHING_TO_SUBMIT = Text(
    "Faltan los archivos, o una línea con --declare.", "Give the files, or a line with --declare."
)
FROM_WHOM = Text(
    "Falta --from con la dirección del árbitro.", "--from is missing, with the arbiter's address."
)
