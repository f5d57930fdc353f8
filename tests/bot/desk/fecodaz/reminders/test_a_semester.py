"""January to June of 2026, day by day, through the service's scheduler."""

from datetime import date, timedelta
from functools import partial

import pytest

from tests import federation as fictional
from tests.federation import MARTA, OLGA, OSCAR, PEDRO, PLAYERS, SECRETARY, a_tournament, bogota, files_of
from tests.reminders import META, VALLE, Running, add_liga, register

STOPPED = [date(2026, 4, 27) + timedelta(days=n) for n in range(7)]
RESTARTED = date(2026, 4, 7)

NAMES = {MARTA: "Marta", PEDRO: "Pedro", OLGA: "Olga", OSCAR: "Óscar", SECRETARY: "Secretaría", META: "Meta"}

# Valle has its tournament in February, and so hears nothing.
MESSAGES = """
02-12 Marta Complete el reporte de «Abierto de Febrero» (radicado 2026-0001) a más tardar el viernes 8 de mayo de 2026
02-19 Marta Complete el reporte de «Abierto de Febrero» (radicado 2026-0001) a más tardar el viernes 8 de mayo de 2026
03-28 Pedro Publique y envíe el primer pareo de «Copa Llanera» hoy, sábado 28 de marzo de 2026, antes de las 8 de la noche
04-01 Pedro Envíe el reporte de «Copa Llanera» a más tardar el martes 7 de abril de 2026
04-07 Pedro Envíe el reporte de «Copa Llanera» hoy, martes 7 de abril de 2026, antes de la medianoche
04-08 Pedro Envíe cuanto antes el reporte de «Copa Llanera», con la multa, a más tardar el martes 30 de junio de 2026
05-04 Pedro Envíe cuanto antes el reporte de «IRT del Río», con la multa, a más tardar el domingo 26 de julio de 2026
05-04 Meta Realice y reporte un torneo de Meta que termine a más tardar el martes 30 de junio de 2026
05-07 Pedro Reporte «IRT del Río» a la FIDE a más tardar el domingo 10 de mayo de 2026
05-21 Olga Decida el radicado 2026-0002 («Abierto de Mayo») a más tardar el lunes 25 de mayo de 2026
05-21 Óscar Decida el radicado 2026-0002 («Abierto de Mayo») a más tardar el lunes 25 de mayo de 2026
05-24 Olga Decida el radicado 2026-0002 («Abierto de Mayo») a más tardar el lunes 25 de mayo de 2026
05-24 Óscar Decida el radicado 2026-0002 («Abierto de Mayo») a más tardar el lunes 25 de mayo de 2026
05-25 Secretaría Pida hoy a un directivo que decida el radicado 2026-0002 («Abierto de Mayo»)
05-31 Meta Realice y reporte un torneo de Meta que termine a más tardar el martes 30 de junio de 2026
06-17 Pedro Envíe lo pendiente a más tardar el miércoles 24 de junio de 2026, cuando cierra el listado 2026-Q3
06-17 Meta Pida a sus árbitros que envíen lo pendiente a más tardar el miércoles 24 de junio de 2026, cuando cierra el listado 2026-Q3
06-23 Pedro Envíe lo pendiente a más tardar el miércoles 24 de junio de 2026, cuando cierra el listado 2026-Q3 (y 1 pendiente más)
06-23 Meta Pida a sus árbitros que envíen lo pendiente a más tardar el miércoles 24 de junio de 2026, cuando cierra el listado 2026-Q3 (y 1 pendiente más)
"""  # noqa: E501


@pytest.fixture
def federation(federation_with, clock, monkeypatch):
    clock.move_to(bogota("2026-01-01T07:00"))
    monkeypatch.setattr(fictional, "found", partial(fictional.found, as_of=date(2026, 1, 1)))
    federation = federation_with()
    add_liga(federation.desk, "Valle", VALLE)
    add_liga(federation.desk, "Meta", META)
    register(federation.desk, "Copa Llanera", "2026-03-31", PEDRO, liga="Meta", national=True)
    register(federation.desk, "IRT del Río", "2026-04-26", PEDRO, kind="irt")
    return federation


def happenings(federation):
    february = files_of(a_tournament(end=date(2026, 2, 8), name="Abierto de Febrero"))
    receipt = {"recibo.pdf": february.pop("recibo.pdf")}
    may = files_of(a_tournament(PLAYERS[20:32], end=date(2026, 5, 17), name="Abierto de Mayo"))
    return {
        date(2026, 2, 9): lambda: federation.mail(MARTA, february),
        date(2026, 2, 20): lambda: federation.mail(MARTA, receipt, subject="2026-0001"),
        date(2026, 5, 18): lambda: federation.mail(PEDRO, may),  # not its chief arbiter
        date(2026, 5, 26): lambda: federation.cli(
            "decide", "2026-0002", "void", "--reason", "Es de otro árbitro"
        ),
    }


@pytest.mark.timeout(600)
def test_a_semester_across_holy_week_a_restart_and_a_weeks_stop(federation):
    acts, log = happenings(federation), []
    with Running(federation) as service:
        for day in (date(2026, 1, 1) + timedelta(days=n) for n in range(181)):
            if day in STOPPED:
                service.stop()
                continue
            sent = service.at(f"{day}T08:00:30")
            if day == RESTARTED:
                service.stop()
                sent += service.at(f"{day}T08:05")
            log += [f"{day:%m-%d} {NAMES[out.to]} {out.reply.subject}" for out in sent]
            if day in acts:
                acts[day]()

    assert log == MESSAGES.strip().splitlines()
