from datetime import UTC

import pytest

from bot.files.document import Problem
from bot.messages.files import PROBLEMS
from bot.messages.text import Voice


@pytest.mark.parametrize("language", ["es", "en"])
@pytest.mark.parametrize("problem", Problem)
def test_every_problem_names_the_file_and_goes_on_to_a_remedy(problem, language):
    sentence = Voice(language, UTC)(PROBLEMS[problem], name="envio.zip", address="elo@federacion.example")
    assert "envio.zip" in sentence
    assert ". " in sentence
