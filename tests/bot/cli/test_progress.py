import io
import sys
import time

from bot.cli import progress


class Terminal(io.StringIO):
    def isatty(self):
        return True


def test_slow_work_shows_a_bar_and_quick_work_does_not(monkeypatch):
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setattr(sys, "stderr", terminal := Terminal())
    bar = progress.Bar()
    monkeypatch.setattr(progress, "QUIET_SECONDS", 60)
    with bar.showing("Rápido"):
        pass
    assert terminal.getvalue() == ""

    monkeypatch.setattr(progress, "QUIET_SECONDS", 0)
    with bar.showing("Trabajando"), bar.showing("Leyendo"):
        bar.advance(1, 4)
        while "25%" not in terminal.getvalue():
            time.sleep(0.01)

    assert "Leyendo" in terminal.getvalue()
    assert sys.stderr is terminal
