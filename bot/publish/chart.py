"""A player's rating over time, as a picture for the chat."""

import io
import math
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from bot.desk.ratings import ListStep
from bot.messages import published as texts
from bot.messages.text import Voice
from bot.publish.chart_layout import BOTTOM, FONT_SIZE, HEIGHT, LEFT, RIGHT, WIDTH, Layout, Point, lay_out

FONT = Path(__file__).with_name("fonts") / "Roboto-Medium.ttf"  # Pillow's own has no accents
MARGIN, HEADER = 14, 44
SCALE, SMOOTHING = 5, 2  # Pillow's lines are jagged, so they are drawn larger and reduced
PAPER, INK, MUTED, RULE = "#ffffff", "#17211d", "#56635d", "#dde3df"
LINE, AREA, LIVE = "#0f6b4f", "#e6f2ed", "#a85a00"
NAME_SIZES = range(19, 12, -1)
MAX_NAME_LETTERS = 80
DASH = 4


def chart_png(say: Voice, name: str, history: Sequence[ListStep]) -> bytes:
    canvas = _Canvas()
    title, size = _fitted(name)
    canvas.text((4, 12 - HEADER), title, INK, "lm", size)
    canvas.text((4, 33 - HEADER), say(texts.CHART), MUTED, "lm")
    if history:
        _draw(canvas, lay_out(history, say(texts.LIVE)))
    else:
        canvas.text((WIDTH / 2, HEIGHT / 2), say(texts.NO_HISTORY), MUTED, size=NAME_SIZES[0])
    out = io.BytesIO()
    canvas.image.reduce(SMOOTHING).save(out, "PNG", compress_level=3)
    return out.getvalue()


@cache
def _font(size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(FONT, size * SCALE)


def _fitted(name: str) -> tuple[str, int]:
    """In smaller letters first, and cut short only then."""
    title = " ".join(name.split())[:MAX_NAME_LETTERS]
    room = (WIDTH - 8) * SCALE
    size = next((size for size in NAME_SIZES if _font(size).getlength(title) <= room), NAME_SIZES[-1])
    while _font(size).getlength(title) > room:
        title = title[:-2] + "…"
    return title, size


class _Canvas:
    """Draws in the layout's units."""

    def __init__(self) -> None:
        size = (WIDTH + 2 * MARGIN) * SCALE, (HEIGHT + HEADER + 2 * MARGIN) * SCALE
        self.image = Image.new("RGB", size, PAPER)
        self._pen = ImageDraw.Draw(self.image)

    def _at(self, point: Point) -> Point:
        return (point[0] + MARGIN) * SCALE, (point[1] + MARGIN + HEADER) * SCALE

    def text(self, at: Point, text: str, colour: str, anchor: str = "mm", size: int = FONT_SIZE) -> None:
        self._pen.text(self._at(at), text, colour, _font(size), anchor)

    def line(self, points: Sequence[Point], colour: str, width: float) -> None:
        self._pen.line([*map(self._at, points)], colour, round(width * SCALE), "curve")

    def area(self, points: Sequence[Point]) -> None:
        self._pen.polygon([*map(self._at, points)], AREA)

    def dot(self, at: Point, fill: str, outline: str) -> None:
        self._pen.circle(self._at(at), 4 * SCALE, fill, outline, 2 * SCALE)

    def dashes(self, start: Point, end: Point) -> None:
        count = max(round(math.dist(start, end) / DASH), 1)
        across, down = (end[0] - start[0]) / count, (end[1] - start[1]) / count
        marks = [(start[0] + across * step, start[1] + down * step) for step in range(count + 1)]
        for step in range(0, count, 2):
            self.line(marks[step : step + 2], LIVE, 2)


def _draw(canvas: _Canvas, layout: Layout) -> None:
    line = layout.line
    if len(line) > 1:
        canvas.area([(line[0][0], BOTTOM), *line, (line[-1][0], BOTTOM)])
    for label in layout.grid:
        canvas.line([(LEFT, label.y), (RIGHT, label.y)], RULE, 0.8)
        canvas.text((label.x, label.y), label.text, MUTED, "rm")
    if line:
        canvas.line(line, LINE, 2.4)
    if layout.live:
        canvas.dashes(line[-1] if line else layout.live, layout.live)
        canvas.dot(layout.live, PAPER, LIVE)
    for point in layout.dots:
        canvas.dot(point, LINE, LINE)
    for labels, colour in ((layout.lists, MUTED), (layout.ratings, INK)):
        for label in labels:
            canvas.text((label.x, label.y), label.text, colour)
