from tests.association import PLAYERS, sheet
from tests.federation import MARTA, OLGA


def test_three_years_by_mail(aeac):
    # 2026. Lucía: 2200 + 15 × 0.24. Andrés: 2000 + 20 × (−0.24 + 0.5), Nuria being unpublished, so 2000.
    # Nuria: 5.5 of 12 against (11 × 1900 + 2000) / 12; p = 0.46; 1908.33 − 29 × 0.9968.
    aeac.send(sheet("Preferente 12;1;2;1-0;10/06/2026", "Preferente 12;2;4;1-0;11/06/2026"))
    aeac.at("2027-01-03 10:00").send(sheet("Preferente 12;3;1;1-0;01/01/2027"))
    due = aeac.at("2027-01-08 09:00").sweep().to(OLGA)
    assert "Publicada la lista 2026: 4 jugadores y 1 torneo" in aeac.order(due.button("Publicar"), OLGA)
    first = {"1": 2204, "2": 2005, "3": 2100, "4": 1879}
    assert aeac.listed("2026") == first

    # 2027. The old event keeps the ratings of its start; the new one has those of 2026's list.
    # Lucía: 2204 + 14.9 × (−0.64 − 0.26). Andrés: 2005 + 19.875 × 0.26. Jordi: 2100 + 17.5 × 0.64.
    aeac.at("2027-09-01 10:00").order("/torneo Maestro 4 categoría: maestro inicio: 01/02/2027")
    aeac.send(sheet("Maestro 4;1;2;tablas;30/08/2027"))
    aeac.at("2028-01-10 10:00").order("/publicar 2027", OLGA)
    second = {"1": 2191, "2": 2010, "3": 2111, "4": 1879}
    assert aeac.listed("2027") == second

    # 2028. A game of 2027 is corrected to a win: 2204 + 14.9 × (−0.64 + 0.24), and 2005 − 19.875 × 0.24.
    sent = aeac.at("2028-03-01 10:00").mail(MARTA, sheet("Maestro 4;1;2;1-0;30/08/2027"))
    assert "ya está publicada y no cambia" in sent.to(MARTA).text
    assert "un año ya publicado" in sent.to(OLGA).text
    assert "La lista 2027 publicó 2191" in aeac.order("/elo 1")
    assert aeac.at("2029-01-02 10:00").cli("list", "final", "2028").status == 0
    assert aeac.listed("2028") == {"1": 2198, "2": 2000, "3": 2111, "4": 1879}
    assert (aeac.listed("2026"), aeac.listed("2027")) == (first, second)


def test_a_list_waits_for_its_year_and_comes_out_once_and_in_order(aeac):
    aeac.send(sheet("Preferente 12;1;2;1-0;10/06/2026"))
    assert "se cierra el 31" in aeac.at("2026-12-31 17:59").cli("list", "final", "2026").text
    assert "Publique antes" in aeac.at("2028-01-02 10:00").cli("list", "final", "2027").text
    assert "Publique antes" in aeac.load("players", PLAYERS, "--as-of", "2027-01-10").text
    assert [aeac.cli("list", "final", "2026").status for _ in range(2)] == [0, 1]


def test_the_year_closes_at_midnight_in_madrid(aeac):
    assert aeac.at("2026-12-31 18:00").cli("list", "final", "2026").status == 0


def test_the_list_has_all_that_the_rulebook_names(aeac):
    aeac.send(sheet("Preferente 12;1;2;1-0;10/06/2026"))
    aeac.order("/socio 1 categoría: Maestro título: SIM", OLGA)
    aeac.at("2027-01-10 10:00").cli("list", "final", "2026")
    aeac.order("/socio 1 categoría: Preferente", OLGA)
    exported = aeac.cli("list", "export", "2026", "--json")
    facts = {"rating": 2204, "title": "SIM", "category": "Maestro", "standing": "fija", "last_year": 2026}
    assert facts.items() <= exported.json["players"][0].items()
    for part in ("Vigente del 1 de enero al 31 de diciembre de 2027", "f = 1", "Preferente 12"):
        assert part in exported.text


def test_an_inactive_player_leaves_the_list_and_returns_with_f_of_one_and_a_half(aeac):
    aeac.order("/socio 2 último año: 2021", OLGA)
    aeac.at("2027-06-10 10:00").cli("list", "final", "2026")
    assert "2" not in aeac.listed("2026")
    assert "Conserva su 2000" in aeac.order("/elo 2")
    aeac.send(sheet("Preferente 12;2;5;1-0;01/06/2027"))
    assert "2000 + 1,5 × 20 × (0,5) = 2015 → 2015" in aeac.order("/calculo 2")


def test_the_card_and_the_calculation_show_standing_article_and_figures(aeac):
    assert "50 %" in aeac.opening.text
    assert "lleva 11 de las 12" in aeac.order("/elo 4")
    aeac.send(sheet("Preferente 12;2;4;1-0;11/06/2026"))
    assert "Proyección para 2026: 1879, provisional" in aeac.order("/elo 4")
    assert "Evaluación fija, con 80 partidas" in aeac.order("/elo 2")
    calculation = aeac.order("/calculo 4")
    assert "arts. 14 y 5" in calculation
    assert "1908,33 − 29 × 0,9968 = 1879,426 → 1879" in calculation
