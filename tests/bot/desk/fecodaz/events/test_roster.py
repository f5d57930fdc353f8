from datetime import date

import pytest

from bot.demo.people import FictionalPlayer
from bot.demo.trf_writer import write_trf
from bot.sheets.grid import read_grid
from bot.sheets.writing import write_xlsx
from tests.federation import MARTA, a_tournament

REGISTER = [
    FictionalPlayer("1001", "Rojas Peña, Ana", 1850, date(1995, 3, 14)),
    FictionalPlayer("1002", "Zapata Gil, Luis", 2100, date(1980, 7, 2), fide_id="999000002"),
    FictionalPlayer("1003", "Arango Mesa, Sara", 1850, date(2012, 1, 20)),
    FictionalPlayer("1850", "Mora Díaz, Iván", 1700, date(2001, 5, 6)),
]
PASTED = "1. Ana Rojas Peña\n2. 1002\n3. Arango Mesa, Sara (1003)\n4. Quintero Paz, Eva 05/03/2014\n5. Bello Ruiz, Noé"
ORDER = ["1002", "1003", "1001", None, None]


@pytest.fixture
def club(federation_with):
    club = federation_with(players=REGISTER)
    club.link(MARTA, 1)
    return club


@pytest.fixture
def roster(club, tmp_path):
    def run(data, *options):
        (tmp_path / "lista").write_bytes(data.encode() if isinstance(data, str) else data)
        return club.cli("roster", tmp_path / "lista", "--json", *options).json

    return run


def ids(answer):
    return [each["id"] for each in answer["entrants"]]


def test_the_posting_has_ids_ratings_and_only_the_newcomers_birth_dates(club):
    out = club.chat(1, f"/nomina\n{PASTED}").to(1)

    assert read_grid(out.reply.files[0].data)[1:] == [
        ["1", "1002", "Zapata Gil, Luis", "2100", "", ""],
        ["2", "1003", "Arango Mesa, Sara", "1850", "", ""],
        ["3", "1001", "Rojas Peña, Ana", "1850", "", ""],
        ["4", "nuevo", "Bello Ruiz, Noé", "", "", ""],
        ["5", "nuevo", "Quintero Paz, Eva", "", "", "2014-03-05"],
    ]
    assert "(art. 3.10)\n• Bello Ruiz, Noé\n\n" in out.text


@pytest.mark.parametrize(
    "listed",
    [
        "1 Rojas Peña, Ana 1850\n2 MF Zapata Gil, Luis 2100\n"
        "3 Sara Arango Mesa - Valle\n4 Eva Quintero Paz\n5 Noé Bello Ruiz",
        "• 1001 ROJAS PEÑA ANA\n\n• 999000002\n• ID 1003\n"
        "• Eva Quintero Paz, 5 de marzo de 2014\n• Bello Ruiz\tNoé",
        "Ana\tRojas Peña\nLuis;Zapata Gil\nSara | Arango Mesa\nEva María\tQuintero Paz\nNoé Bello Ruiz",
        "Inscritos\nID;Nombre;Nacimiento\n1001;;\n;Zapata Gil, Luis;\n"
        "1003;Arango, Sara;\n;Quintero Paz, Eva;5/3/2014\n0;Bello Ruiz, Noé;",
        "No;Name;Title;ID no;Rating nat;Rating int;Birth;Fed;FIDE-No;surname;first name\n"
        "1;Rojas Peña Ana;;1001;1850;0;;COL;0;Rojas Peña;Ana\n"
        "2;Zapata Gil Luis;FM;0;0;2200;;COL;999000002;Zapata Gil;Luis\n"
        "3;Arango Mesa Sara;;0;0;0;20.01.2012;COL;0;Arango Mesa;Sara\n"
        "4;Quintero Paz Eva;;0;0;0;;COL;0;Quintero Paz;Eva\n"
        "5;Bello Ruiz Noé;;0;0;0;;COL;0;Bello Ruiz;Noé\n",
        write_xlsx(
            ["Apellidos", "Nombres"],
            [
                name.split(", ")
                for name in (*(each.name for each in REGISTER[:3]), "Paz Gil, Eva", "Bello, Noé")
            ],
            "x",
        ),
    ],
    ids=["numbered", "bullets", "given names first", "headed", "swiss-manager", "excel"],
)
def test_every_form_of_the_list_gives_the_same_order(roster, listed):
    answer = roster(listed)

    assert (ids(answer), answer["unread"]) == (ORDER, [])
    assert [each["status"] for each in answer["entrants"][3:]] == ["new", "new"]


def test_cells_with_no_headings_keep_the_given_name_and_leave_the_title_out(roster):
    answer = roster("Copa Ficticia\n1;Muñoz Paz;Eva;25/03/2014\n2;Ana Bello;Valle\n")

    assert [each["name"] for each in answer["entrants"]] == ["Ana Bello", "Muñoz Paz, Eva"]
    assert "Copa Ficticia" in answer["unread"][0]


def test_doubts_and_unread_lines_are_named_and_no_birth_date_is_shown(club):
    out = club.chat(1, "/nomina\nBuenos días\n1002 Lina Toro Vega\nRojas Peña, Ana 01/01/1995\n7777").to(1)

    for words in ("«Buenos días»", "ese ID es de Zapata Gil", "no es el registrado", "El ID 7777"):
        assert words in out.text
    assert "1995" not in out.text + str(read_grid(out.reply.files[0].data))


def test_fide_ratings_lead_in_an_international_event(roster):
    listed = "nombre;id fide;elo fide\nZapata Gil, Luis;999000002;2000\nSmith, John;999000009;2300\n"

    assert ids(roster(listed)) == ["1002", None]
    assert ids(roster(listed, "--type", "irt")) == [None, "1002"]


def test_alone_it_awaits_one_text_or_file(club):
    club.chat(1, "/torneo Copa Ficticia fechas: 9 al 11 de octubre")
    club.chat(1, "/nomina 1")
    assert "Copa Ficticia\n5 inscritos" in club.chat(1, PASTED).to(1).text

    club.chat(1, "/nomina")
    assert "5 inscritos" in club.chat(1, files={"lista.txt": PASTED.encode("cp1252")}).to(1).text
    assert "inscritos:" not in club.chat(1, "Rojas Peña").to(1).text


def test_by_mail_the_subject_is_no_entrant(club):
    assert "5 inscritos" in club.mail(subject="Nómina Copa Ficticia", text=PASTED).to(MARTA).text


def test_a_played_crosstable_is_listed_and_said_not_to_be_filed(federation):
    out = federation.mail(subject="/nomina", files={"a.trf": write_trf(a_tournament())}).to(MARTA)

    assert "12 inscritos: 12 registrados" in out.text
    assert "no quedó radicado" in out.text
    assert federation.verdicts() == []


def test_a_file_that_is_no_list_is_refused(club):
    assert not club.chat(1, "/nomina", files={"a.bin": bytes(range(256))}).to(1).reply.ok
