"""Two years of a small fictional correspondence association, which leave rows in AEAC's tables."""

from tests.association import Association, pgn, sheet
from tests.federation import MARTA, OLGA, PEDRO

BEGINS = "2026-10-05T14:00:00+00:00"
NEXT_LIST = ("2027", "2028-01-10 10:00")
LUCIA, ANDRES = "Ficticia Soler, Lucía", "Ejemplo Vidal, Andrés"


def play(data, clock):
    aeac = Association(data, clock)
    first_year(aeac)
    aeac.at("2027-01-08 09:00").sweep()
    assert aeac.cli("list", "final", "2026").status == 0
    second_year(aeac)
    return aeac


def first_year(aeac):
    aeac.order("/socio 1 categoría: Maestro título: SIM", OLGA)
    aeac.chat(501, "/seguir 1")
    aeac.send(
        sheet(
            "Preferente 12;1;2;1-0;10/06/2026",
            "Preferente 12;2;4;1-0;11/06/2026",
            "Preferente 12;4;3;tablas;12/07/2026",
            "Preferente 12;3;1;;",
        )
    )
    # A substitute's loss, a foreigner with a rating and one without.
    aeac.send(sheet("Maestro 3;2;3;0-1;10/06/2026;1", more=";sustituido blancas"), PEDRO)
    aeac.send(pgn(ANDRES, "Fictional, John", "1-0", event="Open ICCF", BlackElo="2200", EndDate="2026.08.01"))
    aeac.chat(aeac.link(MARTA, 41), files=sheet("Open ICCF;Made Up, Mary;2;0-1;10/06/2026"))
    # A doubtful name and a newcomer, both answered.
    aeac.send(sheet("Preferente 12;1;Supuesto Marín, J.;1-0;20/06/2026"))
    aeac.order("/quien 1 5")
    aeac.send(sheet("Preferente 12;2;Novato Ficticio, Tomás;1-0;10/06/2026"))
    aeac.order("/quien 2 nuevo")
    aeac.at("2026-12-15 09:00").sweep()


def second_year(aeac):
    aeac.at("2027-09-01 10:00").order("/torneo Maestro 4 categoría: maestro inicio: 01/02/2027")
    aeac.send(
        sheet(
            "Maestro 4;1;2;tablas;30/08/2027",
            "Maestro 4;3;4;0-1;30/07/2027",
            "Maestro 4;2;3;1-0;30/06/2027",
            "Preferente 12;3;1;1-0;01/02/2027",
        )
    )
    aeac.send(pgn(LUCIA, "Inventada Roca, Nuria", "1-0", event="Maestro 4", EndDate="2027.08.15"))
    # A game of the published year is corrected; an officer corrects one game and voids another.
    aeac.send(sheet("Preferente 12;1;2;tablas;10/06/2026"))
    aeac.send(sheet("Maestro 4;3;4;1-0;30/07/2027"), OLGA)
    aeac.order("/anular 3", OLGA)
    # A question that nobody has answered, about a game of the year after the next list.
    aeac.at("2028-01-05 10:00").send(sheet("Maestro 4;4;Supuesto Marín, J.;1-0;03/01/2028"))
    # A game sent again with its colours reversed, and an erased member.
    for row in ("Maestro 4;1;3;1-0;02/01/2028", "Maestro 4;3;1;0-1;02/01/2028"):
        aeac.send(sheet(row))
    assert aeac.cli("erase", "6", "--yes").status == 0
    aeac.sweep()
