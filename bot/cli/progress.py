"""A progress bar on a terminal, for work that turns out to be slow."""

import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager

QUIET_SECONDS = 1


class Bar:
    """Quick work never shows it, nor pays for importing rich."""

    def __init__(self) -> None:
        self._under_way = False
        self._label, self._done = "", 0
        self._total: int | None = None
        self._redraw: Callable[[], object] = lambda: None

    def advance(self, done: int, total: int) -> None:
        self._done, self._total = done, total
        self._redraw()

    @contextmanager
    def showing(self, label: str) -> Iterator[None]:
        """Inside another, it only changes the label."""
        self._label, self._done, self._total = label, 0, None
        self._redraw()
        if self._under_way or not sys.stderr.isatty():
            yield
            return
        with ExitStack() as drawn:
            timer = threading.Timer(QUIET_SECONDS, self._appear, [drawn])
            self._under_way = True
            timer.start()
            try:
                yield
            finally:
                timer.cancel()
                timer.join()
                self._under_way, self._redraw = False, lambda: None

    def _appear(self, drawn: ExitStack) -> None:
        from rich.console import Console
        from rich.progress import Progress

        bar = drawn.enter_context(
            Progress(console=Console(stderr=True), transient=True, redirect_stdout=False)
        )
        task = bar.add_task(self._label, total=None)
        self._redraw = lambda: bar.update(
            task, description=self._label, completed=self._done, total=self._total
        )
        self._redraw()
