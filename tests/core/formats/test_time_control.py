import pytest

from core.formats.time_control import TimeControl, read_coded_time_control, read_time_control

SPOKEN = {
    (120, 30, True): [
        "90+30", "90 + 30", "90' + 30\"", "90´+30´´", "90’ + 30”", "90m+30s", "5400+30", "1h30 + 30s",
        "1:30+30",
        "90 minutes + 30 seconds per move", "90 min + 30 seg desde la jugada 1", "1h 30min + 30seg",
        "90 minutos con 30 segundos de incremento por jugada a partir de la primera", "1,5 horas + 30 seg",
        "Una hora y media + 30 segundos", "90 minutos con incremento de 30 segundos", "G/90 inc 30",
        "G/90+30",
        "90 min + 30 sec/move", "90 min + 30", "1 hora y 30 minutos más 30 segundos", "Standard: 90+30",
        "90 minutos con 30 de incremento", "90 min + 30 seg por movimiento desde el movimiento 1",
        "90 minutes with 30 second increment from move 1", "90'/finish + 30''",
    ],
    (150, 30, True): [
        "90 min/40 jugadas + 30 min + 30 seg", "90min/40moves+30min+30sec", "40/90, SD/30 +30s",
        "90'/40 + 30' + 30\"",
        "40 jugadas en 90 minutos + 30 minutos finish + 30 segundos por jugada", "40/5400+30:1800+30",
        "90 min/40 moves + 30 min/end + 30 sec increment per move starting from move 1", "90/40 + 30 + 30",
    ],
    (75, 15, True): ["60+15"],
    (60, 15, True): ["45+15"],
    (5, 2, True): ["3+2"],
    (100, 10, True): ["1:30 + 10 from move 1", "All moves in 90 minutes, plus 10 seconds per move"],
    (180, 30, True): ["100'x40mm + 50'x20mm + 30\" from move 1"],
    (145, 30, True): ["100'x40+15'+30\""],
    (60, None, False): ["1 hora finish", "60 minutos por jugador", "60'", "G/60",
        "una hora a caída de bandera"],
    (120, None, False): ["120", "2 horas"],
    (180, None, False): ["40/120, 60", "2 horas para 40 jugadas + 1 hora", "40/120, 20/60, 30"],
    (60, 0, False): ["60 minutos sin incremento"],
    (100, 30, False): ["90 min + 30 seg a partir de la jugada 41"],
}  # fmt: skip


@pytest.mark.parametrize(
    ("text", "expected"), [(text, key) for key, texts in SPOKEN.items() for text in texts]
)
def test_a_time_control_is_read_as_arbiters_type_it(text, expected):
    assert read_time_control(text) == TimeControl(*expected)


@pytest.mark.parametrize(
    "text",
    [
        "", "Standard", "moves/time, increment", "1", "40/2", "90 30", "90-30", "1.30 + 30", "1.30 h",
        "1+30", "5 rondas",
        "3 días por jugada", "30 segundos por jugada", "90+30 o 60+15", "40/90+30", "2026",
        "90 min delay 5", "0",
        "90/30", "60/15", "90:30", "Sub 12", "Ritmo 2", "25 min + 10 min", "Art. 3", "Categoría 14",
    ],
)  # fmt: skip
def test_doubt_gives_none(text):
    assert read_time_control(text) is None


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("5400+30", TimeControl(120, 30, True)),
        ("40/6000+30:900+30", TimeControl(145, 30, True)),
        ("40/6000+30:20/3000+30:1500+30", TimeControl(180, 30, True)),
        ("40/5400:1800+30", TimeControl(130, 30, False)),
        ("W300-B240", TimeControl(4)),
        ("180+2", TimeControl(5, 2, True)),
        ("90+30", TimeControl(120, 30, True)),
        ("60+15", TimeControl(75, 15, True)),
        ("-", None),
        ("1/259200", None),
    ],
)
def test_a_coded_time_control_counts_seconds_unless_it_is_plainly_minutes(text, expected):
    assert read_coded_time_control(text) == expected
