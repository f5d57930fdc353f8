"""Fictional mail, written as clients write it."""

from email.message import EmailMessage


def a_mail(body="Hola", *, subject="Informe", sender="Ana <ana@example.org>", headers="", kind="text/plain"):
    text = f"{headers}From: {sender}\nTo: desk@example.net\nSubject: {subject}\n"
    text += f"Content-Type: {kind}; charset=utf-8\n\n{body}\n"
    return text.replace("\n", "\r\n").encode()


def a_report():
    message = EmailMessage()
    message["From"] = "Ana Peña <Ana@Example.org>"
    message["To"] = "desk@example.net"
    message["Cc"] = "Secretaría <SG@example.net>"
    message["Subject"] = "Torneo de Ibagué"
    message["Date"] = "Fri, 16 Oct 2026 09:12:00 -0500"
    message["Message-ID"] = "<report@example.org>"
    message["Authentication-Results"] = "mx.example.net; dkim=pass (good) header.d=example.org"
    message.set_content("tipo: irt\n")
    message.add_alternative('<p>tipo: irt</p><img src="cid:logo@x">', subtype="html")
    message.add_attachment(b"PNG", maintype="image", subtype="png", filename="logo.png", cid="<logo@x>")
    message.add_attachment(b"012 Abierto\r\n", maintype="text", subtype="plain", filename="Ibagué.trf")
    message.set_boundary("outer")
    message.get_payload(0).set_boundary("inner")
    return message


def a_bounce(action="failed"):
    body = (
        "--b\n\nNo fue posible.\n--b\nContent-Type: message/delivery-status\n\nReporting-MTA: dns; x\n\n"
        f"Final-Recipient: rfc822; ana@example.org\nAction: {action}\n\n"
        "--b\nContent-Type: text/rfc822-headers\n\nMessage-ID:\n <reply-1@example.net>\n--b--"
    )
    return a_mail(body, kind="multipart/report; report-type=delivery-status; boundary=b")


def tnef_attribute(level, name, data):
    return bytes([level]) + name.to_bytes(4, "little") + len(data).to_bytes(4, "little") + data + b"\0\0"


def a_winmail(name=b"Ibagu\xe9.trf\0", properties=b"\0\0\0\0"):
    return b"\x78\x9f\x3e\x22\0\0" + b"".join(
        [
            tnef_attribute(2, 0x00069002, bytes(14)),
            tnef_attribute(2, 0x00018010, name),
            tnef_attribute(2, 0x0006800F, b"012 Abierto"),
            tnef_attribute(2, 0x00069005, properties),
        ]
    )
