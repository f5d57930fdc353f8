import ast
import pkgutil
from importlib import import_module
from pathlib import Path
from string import Formatter

import pytest

import bot.messages
from bot.messages.findings.table import WORDING
from bot.messages.findings.wording import Wording
from bot.messages.render import TELEGRAM_CHARACTERS, as_html, as_telegram
from bot.messages.reply import Bullets, Button, Paragraph, Reply, Table
from bot.messages.text import Text
from core.fecodaz.findings import Code

ROOT = Path(bot.messages.__file__).parents[2]


def fields(sentence):
    return {name for _, name, _, _ in Formatter().parse(sentence) if name}


def texts_in(value):
    if isinstance(value, Text):
        yield value
    elif isinstance(value, Wording):
        yield from (value.problem, value.remedy)
    elif isinstance(value, dict | tuple | list):
        for each in value.values() if isinstance(value, dict) else value:
            yield from texts_in(each)


@pytest.mark.parametrize("code", Code)
def test_every_finding_has_a_problem_and_a_remedy_in_both_languages(code):
    wording = WORDING[code]

    assert all([wording.problem.es, wording.problem.en, wording.remedy.es, wording.remedy.en])
    assert wording.problem.es != wording.problem.en


def test_every_sentence_uses_the_same_facts_in_both_languages():
    modules = [
        import_module(each.name) for each in pkgutil.walk_packages(bot.messages.__path__, "bot.messages.")
    ]
    texts = {text for module in modules for text in texts_in(list(vars(module).values()))}

    assert len(texts) > 300
    assert [text for text in texts if fields(text.es) != fields(text.en)] == []


def findings_made():
    """Each call of `found` that names its code and all its facts."""
    for path in (*ROOT.glob("core/**/*.py"), *ROOT.glob("bot/**/*.py")):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            is_found = isinstance(node, ast.Call) and getattr(node.func, "id", "") == "found" and node.args
            if (
                is_found
                and isinstance(node.args[0], ast.Attribute)
                and all(each.arg for each in node.keywords)
            ):
                yield Code[node.args[0].attr], {each.arg for each in node.keywords} | {"cause"}


def test_every_finding_is_given_the_facts_that_its_sentences_use():
    made = list(findings_made())

    assert len(made) > 40
    assert [
        code
        for code, facts in made
        if not fields(WORDING[code].problem.es + WORDING[code].remedy.es) <= facts
    ] == []


def test_users_text_stays_text_in_a_mail_and_a_chat():
    name = '<b>Ana</b> & "{x}"'
    reply = Reply(
        "",
        [Paragraph(name), Bullets([name]), Table([name], [[name]], [name])],
        [Button(name, f"/elo {name}")],
    )

    assert "<b>Ana" not in as_html(reply, "es", "elo@federacion.example") + "".join(as_telegram(reply))


def test_a_long_reply_is_cut_between_lines_within_telegrams_limit():
    lines = [f"{number} ♟️ Rojas Peña, Ana" for number in range(1000)]

    messages = as_telegram(Reply("", [Table([], [], lines)]))

    assert "\n".join(messages).split("\n") == lines
    assert max(len(message.encode("utf-16-le")) // 2 for message in messages) <= TELEGRAM_CHARACTERS
