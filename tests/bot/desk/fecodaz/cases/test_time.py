"""Each line of "Time": which moment counts, and what follows from it."""

from dataclasses import replace
from datetime import date, timedelta

import pytest

from bot.demo.receipts import receipt_photo
from bot.demo.trf_writer import write_trf
from tests.federation import END, MARTA, OLGA, PLAYERS, a_receipt, a_tournament, bogota, files_of
from tests.reports import with_line, without_line

USUAL = a_tournament()


@pytest.mark.parametrize(
    ("header", "arrived", "verdict", "sent", "fine"),
    [
        ("2026-10-07 23:59", "2026-10-07 23:59", "accepted", "2026-10-07T23:59", 0),
        ("2026-10-08 00:00", "2026-10-08 00:00", "incomplete", "2026-10-08T00:00", 437_726),
        ("2026-10-07 23:55", "2026-10-08 00:10", "accepted", "2026-10-07T23:55", 0),
        ("2026-10-07 23:55", "2026-10-08 00:11", "review", "2026-10-08T00:11", 0),
        ("2026-10-07 23:55", "2026-10-09 23:55", "review", "2026-10-09T23:55", 0),
        ("2026-10-07 23:55", "2026-10-09 23:56", "incomplete", "2026-10-09T23:56", 437_726),
        ("2026-10-06 10:00", "2026-10-07 10:00", "accepted", "2026-10-07T10:00", 0),
        ("2026-10-08 00:05", "2026-10-07 23:58", "accepted", "2026-10-07T23:58", 0),
    ],
)
def test_the_date_header_counts_within_fifteen_minutes_of_arrival(
    federation, header, arrived, verdict, sent, fine
):
    federation.at("2026-10-20 12:00").mail(
        files=files_of(USUAL), date=bogota(header), arrived=bogota(arrived)
    )

    case = federation.case()
    assert (case["verdict"], case["sent"], case["fine"]) == (verdict, f"{sent}:00-05:00", fine)


@pytest.mark.parametrize(
    ("label", "verdict"), [("hora de envío", "accepted"), ("hora de llegada", "incomplete")]
)
def test_an_officer_sees_both_times_and_picks_one(federation, label, verdict):
    olga = federation.link(OLGA, 42)
    notice = (
        federation.at("2026-10-08 09:00")
        .mail(files=files_of(USUAL), date=bogota("2026-10-07 22:00"))
        .to(olga)
    )

    federation.chat(olga, notice.button(label))
    answer = federation.chat(olga, "Así consta").to(MARTA)

    assert "7 de octubre de 2026, 22:00" in notice.text and "8 de octubre de 2026, 09:00" in notice.text
    assert answer.verdict == verdict


@pytest.mark.parametrize(
    ("sent", "verdict"), [("2027-02-28 23:59", "review"), ("2027-03-01 00:00", "rejected")]
)
def test_the_cutoff_of_30_november_is_the_last_day_of_february(federation, sent, verdict):
    assert (
        federation.at(sent).mail(files=files_of(a_tournament(end=date(2026, 11, 30)))).to(MARTA).verdict
        == verdict
    )


def test_a_year_with_no_wage_is_never_given_the_last_and_waits_for_an_officer(federation):
    olga = federation.link(OLGA, 42)
    sent = federation.at("2027-01-06 10:00").mail(files=files_of(a_tournament(end=date(2026, 12, 30))))
    assert (sent.to(MARTA).verdict, federation.case("2027-0001")["fine"]) == ("review", None)

    federation.chat(olga, sent.to(olga).button("salario de 2027"))
    assert "no parece el salario" in federation.chat(olga, "200.000").to(olga).text
    told = federation.chat(olga, "/salario 2027 $ 2.000.002,00").to(MARTA)

    assert told.verdict == "incomplete" and "$500.001" in told.text  # 500,000.5 rounds up


def test_officers_are_asked_for_the_wage_once_each_january(federation):
    def asked(sent):
        return [out.to for out in sent if out.reply.subject == "Falta el salario mínimo de 2027"]

    assert asked(federation.at("2026-12-31 12:00").sweep()) == []
    assert len(asked(federation.at("2027-01-02 12:00").sweep())) == 2
    assert asked(federation.at("2027-01-03 12:00").sweep()) == []


FIRST_FORMS = {
    "cut off": ("cuadro.trf", write_trf(USUAL)[:1200]),
    "a pairing program's own file": ("abierto.TUNx", bytes(range(256)) * 40),
    "a spreadsheet": (
        "cuadro.csv",
        b"No.;Nombre;Elo;1.Rd;2.Rd;Pts\n1;Rojas, Ana;1850;2w1;3b1;2\n2;Gil, Eva;1700;1b0;4w1;1\n"
        b"3;Paz, Leo;1650;4b1;1w0;1\n4;Sol, Ian;1600;3w0;2b0;0\n",
    ),
}


@pytest.mark.parametrize("form", FIRST_FORMS)
def test_a_crosstable_in_any_form_dates_the_case(federation, form):
    name, data = FIRST_FORMS[form]
    first = federation.mail(files={name: data}).to(MARTA)

    second = federation.at("2026-10-20 12:00").mail(files=files_of(USUAL)).to(MARTA)

    assert (first.verdict, name in first.text) == ("incomplete", True)
    assert (second.case, second.verdict, federation.case()["sent"][:10]) == (
        "2026-0001",
        "accepted",
        "2026-10-05",
    )


def test_a_mail_with_no_crosstable_reserves_no_date_and_says_so(federation):
    files = files_of(USUAL)
    first = federation.mail(files={name: files[name] for name in ("partidas.pgn", "recibo.pdf")}).to(MARTA)

    federation.at("2026-10-09 12:00").mail(files={"cuadro.trf": files["cuadro.trf"]})

    assert "solo queda reservada cuando llega el cuadro" in first.text
    assert federation.codes() == ["fine.receipt_missing"]


def test_a_crosstable_from_before_the_last_round_reserves_no_date(federation):
    unfinished = replace(USUAL, games=tuple(game for game in USUAL.games if game.round < 5))
    assert (
        federation.at("2026-10-04 10:00").mail(files=files_of(unfinished)).to(MARTA).verdict == "incomplete"
    )

    federation.at("2026-10-09 12:00").mail(files={"cuadro.trf": write_trf(USUAL)})

    assert (federation.verdicts(), federation.case()["fine"]) == (["incomplete"], 437_726)


def test_the_order_in_which_messages_are_read_does_not_change_the_date(federation):
    files = files_of(USUAL)
    federation.at("2026-10-09 12:00").mail(files=files)

    federation.mail(
        files={"cuadro.trf": files["cuadro.trf"]},
        date=bogota("2026-10-06 08:00"),
        arrived=bogota("2026-10-06 08:00"),
    )

    assert (federation.verdicts(), federation.case()["fine"]) == (["accepted"], 0)


def test_an_ambiguous_date_is_asked_and_never_fined(federation):
    files = files_of(a_tournament(end=date(2026, 9, 6)))
    trf = with_line(
        with_line(without_line(files["cuadro.trf"], b"132"), b"042 04/09/2026"), b"052 06/09/2026"
    )
    asked = federation.mail(files=files | {"cuadro.trf": trf}).to(MARTA)
    assert (federation.codes(), federation.case()["fine"]) == (["dates.unsure"], 0)

    federation.mail(replying_to=asked, text="Fin: 6 de septiembre de 2026")

    assert (federation.codes(), federation.case()["fine"]) == (["fine.receipt_missing"], 437_726)


def test_round_dates_that_end_earlier_go_to_an_officer_only_if_that_changes_the_fine(federation):
    federation.mail(files=files_of(replace(a_tournament(end=date(2026, 10, 3)), end=END)))
    federation.mail(files=files_of(replace(a_tournament(end=date(2026, 9, 20), seed=1), end=END)))
    assert (federation.verdicts(), federation.codes("2026-0002")) == (
        ["accepted", "review"],
        ["dates.end_earlier"],
    )

    federation.cli("decide", "2026-0002", "last-day", "2026-09-20", "--reason", "Según las rondas")

    assert federation.codes("2026-0002") == ["fine.receipt_missing"]


def test_moving_the_last_day_in_a_correction_does_not_lift_a_fine_by_itself(federation):
    late = a_tournament(end=date(2026, 9, 20))
    federation.mail(files=files_of(late))

    federation.mail(files={"cuadro.trf": write_trf(a_tournament(end=END))})

    assert (federation.verdicts(), federation.codes()) == (["review"], ["dates.end_earlier"])


def test_a_case_still_incomplete_at_the_cutoff_goes_to_an_officer(federation):
    files = files_of(USUAL)
    federation.mail(files={name: files[name] for name in ("cuadro.trf", "recibo.pdf")})
    federation.at("2027-01-04 23:00").sweep()
    assert federation.cli("queue", "--json").json["cases"] == []

    federation.at("2027-01-05 09:00").sweep()
    assert [case["case"] for case in federation.cli("queue", "--json").json["cases"]] == ["2026-0001"]

    assert federation.mail(files={"partidas.pgn": files["partidas.pgn"]}).to(MARTA).verdict == "review"


@pytest.mark.usefixtures("without_ocr")
def test_a_fine_in_a_photo_is_settled_only_by_an_officer(federation):
    olga = federation.link(OLGA, 42)
    federation.at("2026-10-09 12:00").mail(files=files_of(USUAL))

    sent = federation.mail(files={"IMG_1.jpg": receipt_photo(437_726, END + timedelta(5), "880001")})

    assert (sent.to(MARTA).verdict, federation.codes()) == ("review", ["fine.unconfirmed"])
    assert federation.chat(olga, sent.to(olga).button("Confirmar")).to(MARTA).verdict == "accepted"
    assert federation.case()["fine"] == 437_726


@pytest.mark.parametrize(
    ("amounts", "codes"),
    [
        ([60_000], ["fine.receipt_missing"]),
        ([497_726], []),
        ([60_000, 437_726], []),
        ([260_000, 237_726], []),
        ([497_725], ["fine.receipt_missing"]),
        ([437_726], ["receipt.missing"]),
        ([50_000, 437_726], ["receipt.short"]),
        ([60_000, 400_000], ["fine.short"]),
    ],
)
def test_receipts_against_a_fee_of_60000_and_the_fine(federation_with, amounts, codes):
    federation = federation_with(fee_per_player=5_000).at("2026-10-09 12:00")
    files = {name: data for name, data in files_of(USUAL).items() if name != "recibo.pdf"}

    federation.mail(
        files=files | {f"recibo{index}.pdf": a_receipt(amount) for index, amount in enumerate(amounts)}
    )

    assert federation.codes() == codes


def test_a_festivals_native_files_in_one_mail_date_each_category_and_no_more(federation):
    native = {f"{name}.TUNx": name.encode() + bytes(range(256)) * 40 for name in ("sub10", "sub14")}
    federation.mail(files=native)

    for first in (0, 20, 40):
        federation.at("2026-10-20 12:00").mail(files=files_of(a_tournament(PLAYERS[first : first + 12])))

    assert federation.verdicts() == ["accepted", "accepted", "incomplete"]


def test_a_native_file_that_is_read_after_its_trf_still_dates_the_case(federation):
    federation.at("2026-10-09 12:00").mail(files=files_of(USUAL))
    earlier = bogota("2026-10-06 08:00")

    federation.mail(files=dict([FIRST_FORMS["a pairing program's own file"]]), date=earlier, arrived=earlier)

    assert federation.verdicts() == ["accepted"]


def test_a_correction_that_adds_a_missing_round_keeps_the_date(federation):
    whole = a_tournament(rounds=6)
    short = replace(
        whole, games=tuple(game for game in whole.games if game.round < 6), round_dates=whole.round_dates[:5]
    )
    federation.mail(files=files_of(short))

    federation.at("2026-10-09 12:00").mail(files={"cuadro.trf": write_trf(whole)})

    assert (federation.case()["sent"][:10], federation.case()["fine"]) == ("2026-10-05", 0)


@pytest.mark.parametrize("slip", [b"052 2026/09/28", b"052 2025/10/04"])
def test_a_slip_in_the_last_day_is_mended_with_no_fine_and_no_officer(federation, slip):
    files = files_of(USUAL)
    federation.mail(files=files | {"cuadro.trf": with_line(files["cuadro.trf"], slip)})
    assert (federation.verdicts(), federation.case()["fine"]) == (["incomplete"], 0)

    assert federation.mail(files=files).to(MARTA).verdict == "accepted"


@pytest.mark.parametrize("with_games", [True, False])
def test_a_native_file_in_an_old_thread_dates_the_new_tournament(federation, with_games):
    old = federation.mail(files=files_of(USUAL)).to(MARTA)
    files = files_of(a_tournament(PLAYERS[20:32], end=date(2026, 10, 18)))
    native = dict([FIRST_FORMS["a pairing program's own file"]])
    others = {name: files[name] for name in ("partidas.pgn", "recibo.pdf") if with_games}
    federation.at("2026-10-19 09:00").mail(files=native | others, replying_to=old)

    federation.at("2026-10-23 09:00").mail(files=files)

    assert federation.verdicts() == ["accepted", "accepted"]


@pytest.mark.parametrize(
    ("amount", "text", "codes"),
    [(500_000, "", ["fine.receipt_missing"]), (500_000, "multa: incluida", []), (497_726, "", [])],
)
def test_with_no_fee_set_one_large_receipt_pays_the_fine_only_if_that_is_plain(
    federation, amount, text, codes
):
    federation.at("2026-10-09 12:00").mail(files=files_of(USUAL, amount), text=text)

    assert federation.codes() == codes
