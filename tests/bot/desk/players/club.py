"""A few fictional players whose ratings, ages and Ligas are written out."""

from datetime import date

from bot.demo.people import FictionalPlayer
from tests.federation import PLAYERS, a_tournament, files_of

FAN, OTHER_FAN, OFFICER_CHAT, GROUP = 501, 502, 701, -9001


def _player(id, name, rating, born, sex, liga, fide_id=None):
    return FictionalPlayer(
        id=id,
        name=name,
        rating=rating,
        birth=born,
        sex=sex,
        liga=liga,
        fide_id=fide_id,
        title=None,
        federation="COL",
        fide_rating=None,
    )


CLUB = [
    _player("1", "Rojas Peña, Ana", 1850, date(1995, 3, 14), "F", "Valle", "4400123"),
    _player("2", "Rojas Gil, Luis", 2100, date(1980, 1, 2), "M", "Valle"),
    _player("3", "Muñoz Paz, Sara", 1500, date(2015, 6, 7), "F", "Bogotá"),
    _player("4", "Díaz Mora, Eva", 1450, date(2017, 8, 9), "F", "Norte de Santander"),
    _player("5", "Vega Ríos, Iván", 1500, date(2014, 2, 3), "M", "Santander"),
    _player("6", "<b>Soto</b> & Cía, Leo", 1400, None, "M", "Valle"),
]


def ask(federation, text, account=FAN):
    return federation.chat(account, text).to(account)


def report(federation, players=PLAYERS[:12], **options):
    answer = federation.mail(files=files_of(a_tournament(players, **options)))[0]
    assert answer.verdict == "accepted", answer.text
    return answer.case
