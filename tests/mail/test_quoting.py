import pytest

from mail.incoming import read_mail
from tests.mail.builders import a_mail

OUTLOOK_ES = "De: Mesa <desk@example.net>\nEnviado: viernes, 16 de octubre\nPara: Ana\nAsunto: Caso\n\n"
OUTLOOK_EN = "From: Desk\nSent: Friday, October 16\nTo: Ana\nSubject: Case\n\n"
OLD = "confirmo https://old.example.org"


@pytest.mark.parametrize(
    "added",
    [
        f"El vie, 16 oct 2026 a las 9:12, Mesa (<\ndesk@example.net>) escribió:\n\n> {OLD}",
        f"On Fri, Oct 16, 2026 at 9:12\u202fAM Desk <desk@example.net>\nwrote:\n> {OLD}",
        f"Enviado desde mi iPhone\n\n> El 16/10/2026, a las 9:12, Mesa escribió:\n>\n> {OLD}",
        f"El 16/10/2026 9:12, Mesa escribió:\n{OLD}",
        f"Obtener Outlook para Android<https://aka.example>\n{'_' * 32}\n{OUTLOOK_ES}{OLD}",
        f"{OUTLOOK_EN}{OLD}",
        f"-----Mensaje original-----\n{OLD}",
        f"-- \nAna Rojas\n{OLD}",
        f"> ---------- Forwarded message ---------\n> {OLD}",
    ],
)
def test_history_and_signature_are_not_the_persons_words(added):
    mail = read_mail(a_mail(f"El torneo terminó el 5\n{added}", subject="Re: Caso"))
    assert (mail.text, mail.links) == ("El torneo terminó el 5", ())


@pytest.mark.parametrize(
    "text",
    ["De: Liga de Bogotá\nFecha: 3 de octubre\ntipo: irt", "El jugador 5 escribió:\ntablas", "a\n--\nb"],
)
def test_prose_that_resembles_history_is_kept(text):
    assert read_mail(a_mail(text)).text == text


def test_an_answer_below_the_quotation_is_kept():
    assert read_mail(a_mail("El 3/10/2026, Mesa escribió:\n> ¿Tipo?\n\ntipo: irt")).text == "tipo: irt"


@pytest.mark.parametrize(
    "forward",
    [
        "---------- Forwarded message ---------\nDe: Ana\nDate: vie\nSubject: Informe\nTo: Luis\n\ntipo: irt",
        f"{'_' * 32}\n{OUTLOOK_ES}tipo: irt\n\n{OUTLOOK_EN}{OLD}",
        "Inicio del mensaje reenviado:\n\n> De: Ana\n> Fecha: hoy\n> Asunto: Informe\n>\n> tipo: irt",
    ],
)
def test_a_forward_keeps_the_note_and_the_forwarded_text(forward):
    assert read_mail(a_mail(f"Ahí va\n\n{forward}", subject="RV: Informe")).text == "Ahí va\n\ntipo: irt"


def test_html_alone_gives_text_and_the_links_outside_quotations():
    html = (
        "<style>p{}</style><div>tipo:&nbsp;irt</div><div>Mu&ntilde;oz, "
        '<a href="https://drive.example.org/d?a=1&amp;b=2">aquí</a></div>'
        '<div class="gmail_signature"><div>Ana</div><a href="https://ana.example.org">web</a></div>'
        '<div>El 3 oct, Mesa (<a href="mailto:d@example.net">d@example.net</a>) escribió:<br></div>'
        '<blockquote><a href="https://old.example.org">confirmo</a></blockquote>'
    )
    mail = read_mail(a_mail(html, kind="text/html"))
    assert mail.text == "tipo: irt\nMuñoz, aquí"
    assert mail.links == ("https://drive.example.org/d?a=1&b=2",)


def test_flowed_lines_are_joined():
    raw = a_mail("torneo: Abierto de \nIbagué\n-- \nAna", kind="text/plain; format=flowed")
    assert read_mail(raw).text == "torneo: Abierto de Ibagué"
