from tests.association import pgn, sheet
from tests.federation import MARTA, OLGA, PEDRO

LUCIA, ANDRES = "Ficticia Soler, Lucía", "Ejemplo Vidal, Andrés"
WIN = "Preferente 12;1;2;1-0;10/06/2026"  # 200 points up expects 0.76, at k = 15: +3.6


def test_a_growing_file_counts_each_game_once(aeac):
    assert aeac.send(sheet(WIN, "Preferente 12;2;1;;")).startswith("1 partida anotada, 1 en juego.")
    assert aeac.send(sheet(WIN, "Preferente 12;2;1;0-1;01/07/2026")).startswith(
        "1 partida anotada, 1 ya conocida."
    )
    assert aeac.live("1") == 2207


def test_the_same_game_by_pgn_and_by_sheet_is_one(aeac):
    aeac.send(pgn(LUCIA, ANDRES, "1-0", Round="3"))
    assert aeac.send(sheet(WIN)).startswith("0 partidas anotadas, 1 ya conocida.")
    assert aeac.live("1") == 2204


def test_a_changed_result_is_a_correction_that_an_older_message_cannot_undo(aeac):
    aeac.send(sheet(WIN))
    assert "0-1 (10/06/2026). Antes: 1-0 (10/06/2026)" in aeac.send(sheet(WIN.replace("1-0", "0-1")))
    (aeac.data / "old.csv").write_bytes(sheet(WIN)["resultados.csv"])
    old = aeac.cli("submit", aeac.data / "old.csv", "--from", MARTA, "--sent", "2026-07-01", "--json")
    assert (old.status, old.json["case"], old.json["unused"], aeac.live("1")) == (1, None, 1, 2189)


def test_two_rows_that_disagree_are_not_used_unless_they_are_numbered(aeac):
    loss = "Preferente 12;1;2;0-1;11/06/2026"
    assert "2 sin usar" in aeac.send(sheet(WIN, loss))
    assert aeac.send(sheet(f"{WIN};1", f"{loss};3", more=";ronda")).startswith("2 partidas anotadas.")


def test_a_pgns_start_date_never_decides_the_year(aeac):
    aeac.at("2027-01-05 10:00")
    assert "Falta la fecha de finalización" in aeac.send(pgn(LUCIA, ANDRES, "1-0"))
    assert "1-0 (2026)" in aeac.send(pgn(LUCIA, ANDRES, "1-0"), text="Hola.\naño: 2026")
    assert "(02/01/2027)" in aeac.send(pgn(ANDRES, LUCIA, "1-0", EndDate="2027.01.02"))


def test_a_bad_row_is_named_and_the_others_are_recorded(aeac):
    rows = (
        "Preferente 12;1;3;2-0;10/06/2026",
        "Otro;1;3;1-0;10/06/2026",
        "Preferente 12;1;99;1-0;10/06/2026",
        "Preferente 12;3;1;1-0;10/06/2028",
        "Preferente 12;3;2;1-0;10/06/2025",
        "Preferente 12;3;3;1-0;10/06/2026",
    )
    text = aeac.send(sheet(WIN, *rows))
    assert text.startswith("1 partida anotada, 6 sin usar.")
    for cause in (
        "«2-0» no es un resultado",
        "«Otro» no está registrado",
        "ID 99",
        "aún no ha llegado",
        "antes del inicio",
        "dos veces",
    ):
        assert cause in text


def test_an_illegal_move_loses_the_moves_and_not_the_result(aeac):
    assert "pero no las jugadas" in aeac.send(pgn(LUCIA, ANDRES, "1-0", moves="1. e4 e5 2. Ke3"))
    assert aeac.live("1") == 2204


def test_only_the_events_director_or_an_officer_changes_its_games(aeac):
    assert "tiene otro director" in aeac.send(sheet(WIN), PEDRO)
    assert "no figura como director" in aeac.send(sheet(WIN), "nadie@correo.example")
    aeac.mail(MARTA, sheet(WIN), verified=False)
    assert aeac.live("1") == 2200
    aeac.send(sheet(WIN), OLGA)
    assert "tiene otro director" in aeac.order("/anular 1", PEDRO)
    assert aeac.live("1") == 2204


def test_a_doubtful_name_waits_for_the_directors_answer(aeac):
    assert "No es seguro quién es" in aeac.send(sheet("Preferente 12;1;Supuesto Marín, J.;1-0;10/06/2026"))
    assert aeac.live("1") == 2200
    assert "1 partida anotada" in aeac.order("/quien 1 3")
    assert aeac.live("1") == 2205  # 15 × 0.36


def test_a_newcomer_is_registered_once_and_counts_with_the_categorys_rating(aeac):
    file = sheet("Preferente 12;2;Novato Ficticio, Tomás;1-0;10/06/2026")
    answer = aeac.mail(MARTA, file).to(MARTA)
    assert "(ID 6)" in aeac.order(answer.button("Alta"))
    assert "ya tiene respuesta" in aeac.order(answer.button("Alta"))
    assert "1 ya conocida" in aeac.send(file)
    assert (aeac.live("2"), aeac.live("6")) == (2010, None)


def test_a_foreigner_counts_with_the_reported_rating_or_the_categorys(aeac):
    aeac.send(pgn(ANDRES, "Fictional, John", "1-0", event="Open ICCF", BlackElo="2200"))  # 20 × 0.76
    aeac.send(sheet("Open ICCF;Made Up, Mary;2;0-1;10/06/2026"))  # 20 × 0.24
    assert aeac.live("2") == 2020
    assert aeac.cli("elo", "Fictional").status == 1
    assert "1 corregida" in aeac.send(
        sheet("Open ICCF;2;John Fictional;1-0;10/06/2026;2000", more=";elo negras")
    )
    assert aeac.live("2") == 2015


def test_a_substitutes_loss_counts_for_the_player_replaced_whatever_a_later_pgn_omits(aeac):
    aeac.send(sheet("Preferente 12;2;3;0-1;10/06/2026;1", more=";sustituido blancas"))
    assert "1 ya conocida" in aeac.send(pgn(ANDRES, "Supuesto Marín, Jordi", "0-1"))
    # 2200 − 15 × 0.64; Jordi beat the higher of the two: 2100 + 17.5 × 0.64
    assert [aeac.live(id) for id in "123"] == [2190, 2000, 2111]


def test_a_substitution_may_be_stated_after_the_game(aeac):
    aeac.send(sheet("Preferente 12;1;3;1-0;10/06/2026"))
    assert "1 corregida" in aeac.send(sheet("Preferente 12;2;3;1-0;10/06/2026;1", more=";sustituido blancas"))
    assert [aeac.live(id) for id in "12"] == [2200, 2013]


def test_a_void_game_stays_out_until_it_is_restored(aeac):
    aeac.send(sheet(WIN))
    aeac.order("/anular 1")
    assert "está anulada" in aeac.send(sheet(WIN))
    assert aeac.live("1") == 2200
    assert aeac.cli("do", "/restaurar 1").status == 0
    assert aeac.live("1") == 2204


def test_results_come_by_telegram_and_a_check_records_nothing(aeac):
    marta = aeac.link(MARTA, 7)
    assert "solo una revisión" in aeac.chat(marta, "/revisar", sheet(WIN)).to(marta).text
    assert aeac.live("1") == 2200
    aeac.chat(marta, files=sheet(WIN))
    assert aeac.live("1") == 2204


def test_the_template_is_read_as_it_is_written(aeac):
    (template,) = aeac.mail(MARTA, subject="/reportar").to(MARTA).reply.files
    text = aeac.send({template.name: template.data})
    assert "«Preferente Ficticio 12» no está registrado" in text
    assert "columna" not in text


def test_other_mail_is_left_alone(aeac):
    assert aeac.mail(MARTA, {"cuotas.csv": b"nombre;fecha\nAna;1/1/2026"}, subject="Cuotas") == []


def test_a_foreigner_under_two_spellings_is_one_game(aeac):
    aeac.send(pgn(ANDRES, "Fictional, John Paul", "1-0", event="Open ICCF"))
    assert "1 ya conocida" in aeac.send(sheet("Open ICCF;2;Fictional, J.;1-0;10/06/2026"))


def test_someone_taken_for_a_foreigner_may_turn_out_a_member_and_the_reverse(aeac):
    newcomer, namesake = (
        "Open ICCF;2;Novato Ficticio, Tomás;1-0;10/06/2026",
        f"Open ICCF;3;{LUCIA};1-0;10/06/2026",
    )
    aeac.send(sheet(newcomer, namesake))
    aeac.order("/jugador nuevo nombre: Novato Ficticio, Tomás", OLGA)
    assert "0 partidas anotadas, 2 corregidas" in aeac.send(
        sheet(f"{newcomer};", f"{namesake};negras", more=";extranjero")
    )
    assert "2 ya conocidas" in aeac.send(sheet(newcomer, namesake))
    assert (aeac.live("1"), aeac.live("2")) == (2200, 2005)


def test_a_game_given_the_wrong_year_can_be_moved_back_but_a_growing_file_moves_none_forward(aeac):
    game = pgn(LUCIA, ANDRES, "1-0")
    aeac.at("2027-01-05 10:00").send(game, text="año: 2027")

    assert "1 corregida" in aeac.send(game, text="año: 2026")
    assert "1-0 (2026)" in aeac.send(game, text="año: 2027")
