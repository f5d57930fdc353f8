"""What an officer reads when adding or changing a person."""

from bot.messages.text import Text

ARBITER = Text("árbitro", "arbiter")
OFFICER = Text("directivo", "officer")
NO_ROLE = Text("fuera del registro", "out of the register")
PERSON = Text(
    "{name}, {address}: {roles:list}. Título: {title}. Liga: {liga}.",
    "{name}, {address}: {roles:list}. Title: {title}. Liga: {liga}.",
)
PLAYER = Text(
    "{name} (ID {id})\nNacimiento: {born}. ID FIDE: {fide_id}. Sexo: {sex}. Título: {title}. Liga: {liga}.",
    "{name} (ID {id})\nBirth: {born}. FIDE ID: {fide_id}. Sex: {sex}. Title: {title}. Liga: {liga}.",
)
PERSON_HOW = Text(
    "Escriba primero el correo y luego los datos, por ejemplo: ana@example.org nombre: Ana Rojas título: AN liga: Valle.",
    "Give the address first and then the details, for example: ana@example.org name: Ana Rojas title: AN liga: Valle.",
)
UNKNOWN_PERSON = Text(
    "{address} no está en el registro. Para agregar a esa persona, indique también su nombre.",
    "{address} is not in the register. To add that person, give their name too.",
)
ADDRESS_TAKEN = Text(
    "{address} ya es de otra persona del registro.",
    "{address} already belongs to someone else in the register.",
)
PLAYER_HOW = Text(
    "Escriba un ID del registro, o «nuevo», y luego los datos, por ejemplo: nuevo nombre: Rojas Peña, Ana nacimiento: 05/03/2014.",
    "Give an ID in the register, or “new”, and then the details, for example: new name: Rojas Peña, Ana birth: 05/03/2014.",
)
FIDE_ID_TAKEN = Text(
    "Ese ID FIDE ya es de {name} (ID {id}).", "That FIDE ID already belongs to {name} (ID {id})."
)
BAD_VALUE = Text(
    "«{value}» no sirve como {field}. No se cambió nada.",
    "“{value}” will not do as {field}. Nothing changed.",
)
UNKNOWN_FIELD = Text(
    "No se entendió «{typed}». Cada dato va con su nombre y dos puntos: {fields:list}.",
    "“{typed}” was not understood. Each detail goes with its name and a colon: {fields:list}.",
)

ARBITER_SUMMARY = Text("agregar, cambiar o dar de baja a un árbitro", "add, change or remove an arbiter")
ARBITER_USAGE = Text("correo nombre: … título: … liga: … | baja", "address name: … title: … liga: … | remove")
OFFICER_SUMMARY = Text("nombrar o dar de baja a un directivo", "name or remove an officer")
OFFICER_USAGE = Text("correo nombre: … | baja", "address name: … | remove")
PLAYER_SUMMARY = Text("ver, agregar o cambiar un jugador", "see, add or change a player")
PLAYER_USAGE = Text("ID|nuevo nombre: … nacimiento: …", "ID|new name: … birth: …")
