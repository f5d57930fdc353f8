"""Objections to a list."""

from bot.messages.text import Text

OBJECT_SUMMARY = Text("objetar el listado", "object to the list")
OBJECT_USAGE = Text("motivo", "reason")
LIST_SUMMARY = Text("las objeciones sin responder", "the unanswered objections")
ANSWER_SUMMARY = Text("responder una objeción", "answer an objection")
ANSWER_USAGE = Text("número respuesta", "number answer")

ASK = Text(
    "Escriba su objeción en un solo mensaje: el jugador, el torneo y qué está mal.",
    "Write your objection in one message: the player, the tournament and what is wrong.",
)
ASK_BY_MAIL = Text(
    "Falta el motivo. Escriba /objetar y, a continuación o en el cuerpo del correo, el jugador, el torneo y qué está mal.",
    "The reason is missing. Write /objetar and, after it or in the mail's body, the player, the tournament and what is wrong.",
)
IN_PRIVATE = Text(
    "Envíeme /objetar por chat privado, para que la respuesta le llegue solo a usted.",
    "Send me /objetar in a private chat, so that the answer reaches you alone.",
)
NO_LIST = Text("Todavía no hay un listado que objetar.", "There is no list to object to yet.")
TOO_LONG = Text(
    "El texto pasa de {limit:number} caracteres y no se registró. Resúmalo y envíelo de nuevo.",
    "The text is over {limit:number} characters and was not recorded. Shorten it and send it again.",
)
TOO_MANY = Text(
    "Usted ya tiene {limit} objeciones sin responder y esta no se registró. Envíela cuando le respondan alguna.",
    "You already have {limit} unanswered objections and this one was not recorded. Send it when one is answered.",
)
RECEIVED = Text(
    "Su objeción al listado {name} quedó con el número {number}. Un directivo le responderá por este mismo medio.",
    "Your objection to the list {name} has the number {number}. An officer will answer you here.",
)
RECEIVED_FOR_NEXT = Text(
    "Su objeción quedó con el número {number}. Un directivo le responderá por este mismo medio. Un listado definitivo no cambia: si hay algo que corregir, se verá en el {name}.",
    "Your objection has the number {number}. An officer will answer you here. A final list does not change: any correction will show on {name}.",
)

SUBJECT = Text("Objeción {number}", "Objection {number}")
FROM = Text(
    "Objeción {number}, de {sender}, {created_at:date}:",
    "Objection {number}, from {sender}, {created_at:date}:",
)
OPEN = Text("{count:objeción|objeciones} sin responder", "{count:unanswered objection|unanswered objections}")
NONE_OPEN = Text("No hay objeciones sin responder.", "There are no unanswered objections.")
SEE_ONE = Text(
    "Para leer una completa: /objeciones y su número.", "To read one whole: /objeciones and its number."
)
WHICH = Text(
    "No encuentro esa objeción. Indique su número, como OB-1; las abiertas están en /objeciones.",
    "I cannot find that objection. Give its number, such as OB-1; the open ones are in /objeciones.",
)
ANSWER_BUTTON = Text("Responder {number}", "Answer {number}")
ASK_ANSWER = Text("Escriba su respuesta a {number}:\n«{text}»", "Write your answer to {number}:\n“{text}”")
ASK_ANSWER_BY_MAIL = Text(
    "Falta la respuesta a {number}. Escríbala después del número o en el cuerpo del correo.",
    "The answer to {number} is missing. Write it after the number or in the mail's body.",
)
WAS_ANSWERED = Text(
    "La objeción {number} ya fue respondida por {answered_by}: «{answer}»",
    "The objection {number} was already answered by {answered_by}: “{answer}”",
)
ANSWER = Text("Respuesta a su objeción {number}", "The answer to your objection {number}")
ANSWER_SENT = Text(
    "Objeción {number} respondida. Quien objetó recibirá su respuesta.",
    "Objection {number} is answered. Whoever objected will get your answer.",
)
ANSWER_KEPT = Text(
    "Objeción {number} respondida. No hay a dónde enviar la respuesta: comuníquela usted.",
    "Objection {number} is answered. There is nowhere to send the answer: please pass it on.",
)
