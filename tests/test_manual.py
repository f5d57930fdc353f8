"""The manual shows today's product."""

import re
import shlex
from pathlib import Path

import pytest
import typer.main

from bot.cli.main import app
from bot.demo.people import arbiters_csv, players_csv
from bot.desk.router import commands_of
from bot.settings import load_settings
from core.fecodaz.findings import Code
from tests.federation import MARTA, OLGA, PLAYERS, a_tournament, escalafon, files_of, found, write_settings

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
# They need a real account, a terminal or for ever, so here they are only parsed. Other tests run them.
ONLY_PARSED = ("init", "login", "doctor", "serve", "health", "demo")


def text_of(page):
    return (ROOT / page).read_text("utf-8")


def commands_in(page):
    blocks = re.findall(r"```\w*\n(.*?)```", text_of(page), re.DOTALL)
    return [line for block in blocks for line in block.splitlines() if line.startswith("escalafon ")]


def prepare(page, folder):
    """The files and the federation that the page takes for granted."""
    data = folder / "data"
    if page.name == "first-look.md":
        escalafon(data, "demo")
    elif page.name == "aeac.md":
        write_settings(data, rulebook="aeac")
        (folder / "torneos.csv").write_text(
            f"torneo;categoría;inicio;correo\nGrupo 1;Preferente;15/01/2026;{MARTA}\n", "utf-8"
        )
    elif page.name != "setup.md":
        write_settings(data)
        found(data)
    # Spreadsheets are told by content, so CSV serves under any name.
    for name in ("jugadores.xlsx", "socios.csv"):
        (folder / name).write_bytes(players_csv(PLAYERS))
    for name in ("arbitros.xlsx", "directores.csv"):
        (folder / name).write_bytes(arbiters_csv([("Marta Quintero", MARTA, "AN", "Valle")]))
    return data


@pytest.mark.parametrize("page", [page for page in PAGES if commands_in(page)], ids=lambda page: page.name)
def test_the_commands_that_a_page_shows_run(page, tmp_path, clock, monkeypatch):
    monkeypatch.chdir(tmp_path)
    data = prepare(page, tmp_path)
    for line in commands_in(page):
        _, name, *words = shlex.split(
            line.replace("/srv/", "srv/").replace("$(date +%Y)", "2026"), comments=True
        )
        arguments = [
            each for word in words for each in (sorted(Path().glob(word)) if "*" in word else [word])
        ]
        if name == "restore":
            data = tmp_path / "moved"

        ran = escalafon(data, name, *arguments, *(["--help"] if name in ONLY_PARSED else []))

        nothing_planned = name == "agenda" and ran.status == 1
        assert nothing_planned or ran.status == ("exits with 1" in line), f"{line}\n{ran.text}"


def test_every_subcommand_is_in_the_reference():
    def names(group, prefix=""):
        for name, command in group.commands.items():
            yield from names(command, f"{name} ") if hasattr(command, "commands") else [prefix + name]

    reference = text_of("docs/commands.md")

    assert [
        name for name in names(typer.main.get_command(app)) if not re.search(rf"`{name}[ `]", reference)
    ] == []


def test_every_chat_command_that_a_page_names_exists(tmp_path):
    known = set()
    for rulebook in ("fecodaz", "aeac"):
        write_settings(tmp_path, rulebook=rulebook)
        known |= {
            name for each in commands_of(load_settings(tmp_path)) for name in (each.name, *each.aliases)
        }
    not_ours = {"health", "metrics", "data", "newbot", "setinline", "setprivacy"}

    named = {name for page in PAGES for name in re.findall(r"`/([a-z]+)[ `]", text_of(page))}

    assert len(named) > 40 and named - known - not_ours == set()


def test_the_table_of_findings_has_every_code_with_its_article_and_effect():
    rows = re.findall(r"^\| `(\S+)` \| (.+?) \| (\w+) \|", text_of("docs/findings.md"), re.MULTILINE)

    assert rows == [(code, code.article, code.effect) for code in Code]


def test_links_between_pages_lead_somewhere():
    links = [
        (page, target)
        for page in PAGES
        for target in re.findall(r'(?:\]\(|src=")(?!http|#)([^)#"]+)', text_of(page))
    ]

    assert [(page.name, target) for page, target in links if not (page.parent / target).exists()] == []


def test_the_replies_in_the_guides_are_the_desks_own(federation_with):
    files = files_of(a_tournament())
    accepted = federation_with().mail(files=files).to(MARTA)
    incomplete = (
        federation_with().mail(files={name: files[name] for name in ("cuadro.trf", "partidas.pgn")}).to(MARTA)
    )
    notice = federation_with().mail(files=files_of(a_tournament(arbiter="Pedro Lozano Gil"))).to(OLGA)

    shown = re.findall(
        r"```text\n(.*?)```", text_of("docs/es/arbitros.md") + text_of("docs/es/directivos.md"), re.DOTALL
    )

    assert [
        reply.text[: len(example)]
        for reply, example in zip((accepted, incomplete, notice), shown, strict=True)
    ] == shown
