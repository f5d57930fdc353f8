"""Proving who one is: confirming a mail, and linking a chat."""

from bot.messages.text import Text

CONFIRM_SUBJECT = Text("Confirme su mensaje [{token}]", "Confirm your message [{token}]")
CONFIRM_LEAD = Text(
    "Falta un paso: responda este correo con la palabra CONFIRMO.",
    "One step is left: answer this mail with the word CONFIRM.",
)
CONFIRM_HOW = Text(
    "Recibimos «{subject}» a su nombre, pero no pudimos comprobar que viene de usted.\nSus archivos y su hora de envío, {sent:time}, están guardados y se revisarán en cuanto confirme. No cambie el asunto; tiene {days} días.\nSi usted no lo envió, no responda.",
    "We received “{subject}” in your name, but could not prove that it comes from you.\nIts files and its send time, {sent:time}, are kept and will be checked as soon as you confirm. Leave the subject as it is; you have {days} days.\nIf you did not send it, do not answer.",
)
CONFIRM_WORD_MISSING = Text(
    "Su mensaje sigue sin confirmar. Si usted lo envió, responda solo con la palabra CONFIRMO.",
    "Your message is still unconfirmed. If you sent it, answer with just the word CONFIRM.",
)

LINK_SUMMARY = Text(
    "vincular este chat, si usted es árbitro o directivo",
    "link this chat, if you are an arbiter or an officer",
)
LINK_USAGE = Text("correo", "address")
LINK_IN_PRIVATE = Text(
    "/vincular se usa en un chat privado con el bot de Telegram.",
    "/vincular is used in a private chat with the Telegram bot.",
)
LINK_ASK_ADDRESS = Text(
    "Escriba el correo que tiene registrado en la federación.",
    "Type the address that the federation has on record for you.",
)
LINK_CODE_SENT = Text(
    "Si {address} está registrado, le llegará un código. Escríbalo aquí; vale por {minutes} minutos.",
    "If {address} is registered, a code is on its way there. Type it here; it is good for {minutes} minutes.",
)
LINK_TOO_MANY = Text(
    "Ya se pidieron demasiados códigos hoy. Inténtelo mañana; mientras tanto puede reportar por correo.",
    "Too many codes were asked for today. Try tomorrow; meanwhile you can report by mail.",
)
LINK_NO_CODE = Text(
    "Ese código no sirve o ya venció. Pida otro con /vincular y su correo.",
    "That code is wrong or has expired. Ask for another with /vincular and your address.",
)
LINK_WRONG_CODE = Text(
    "Ese no es el código. Revíselo y escríbalo de nuevo.", "That is not the code. Check it and type it again."
)
LINKED = Text(
    "Listo, {name}: este chat quedó vinculado a {address}. /ayuda muestra lo que puede hacer.",
    "Done, {name}: this chat is linked to {address}. /ayuda shows what you can do.",
)
LINK_MAIL_SUBJECT = Text("Su código para vincular Telegram", "Your code for linking Telegram")
LINK_MAIL_LEAD = Text("Su código es {code}", "Your code is {code}")
LINK_MAIL_HOW = Text(
    "Escriba «/vincular {code}» en su chat con el bot antes de {minutes} minutos.\nLo pidió la cuenta de Telegram «{name}». Si no fue usted, no le dé el código a nadie.",
    "Type “/vincular {code}” in your chat with the bot within {minutes} minutes.\nThe Telegram account “{name}” asked for it. If that was not you, give the code to nobody.",
)

TOO_FAST = Text(
    "Pasó el límite de {limit} mensajes por minuto. Espere un minuto y repita lo que quedó sin respuesta. Los reportes y sus archivos se siguen recibiendo.",
    "You passed the limit of {limit} messages a minute. Wait a minute and repeat what got no answer. Reports and their files are still taken.",
)
LAST_REPLY_TODAY = Text(
    "Esta es la última respuesta de hoy: el límite es de {limit} al día cuando el remitente no está registrado o no se puede comprobar. Los reportes se siguen recibiendo.",
    "This is today's last reply: the limit is {limit} a day when the sender is not registered or cannot be proven. Reports are still taken.",
)
NO_MORE_NOTICES_TODAY = Text(
    "Hoy no le enviaremos más avisos por mensajes de desconocidos como el último. Ya van {limit}; los demás quedan en /pendientes.",
    "You will get no more notices today for strangers' messages like the last. There have been {limit}; the rest are in /pendientes.",
)
UNLINKED_TOO_MANY = Text(
    "No guardamos este mensaje: un chat sin vincular puede dejar {limit} al día. Inténtelo mañana; un reporte también puede enviarse por correo.",
    "We did not keep this message: an unlinked chat may leave {limit} a day. Try tomorrow; a report can also be sent by mail.",
)
UNLINKED_NO_ROOM = Text(
    "No guardamos este archivo: se agotó el espacio para chats sin vincular (hasta {megabytes} MB al mes cada uno). Escriba /vincular y su correo registrado, y envíelo de nuevo.",
    "We did not keep this file: the room for unlinked chats is used up (at most {megabytes} MB a month each). Type /vincular and your registered address, and send it again.",
)
MORE_STUCK = Text("… y {count} más", "… and {count} more")
