"""Where everything goes in a rating chart. The picture for the chat and the site's SVG both draw this."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from bot.desk.ratings import ListStep

WIDTH, HEIGHT, FONT_SIZE = 400, 240, 13
LEFT, RIGHT, TOP, BOTTOM = 42, 396, 26, 212  # of the grid
INSET = 34  # from the grid's sides to the first and last points, so that their labels fit
GRID_STEPS = (10, 20, 50, 100, 200, 500, 1000)
MOST_GRID_GAPS = 5
MOST_LIST_LABELS = 4
MOST_LABELLED_POINTS = 8
MOST_DOTS = 24
LABEL_LETTERS = 10

Point = tuple[float, float]


@dataclass(frozen=True)
class Label:
    x: float
    y: float  # of the text's middle
    text: str


@dataclass(frozen=True)
class Layout:
    grid: Sequence[Label]  # each ends at its x, and has a line across at its y
    lists: Sequence[Label]  # centred, as the ratings are
    ratings: Sequence[Label]
    line: Sequence[Point]  # through the published ratings
    dots: Sequence[Point]
    live: Point | None


def lay_out(history: Sequence[ListStep], live_label: str) -> Layout:
    """Lists are evenly spaced. There must be one step at least."""
    ratings = [step.rating for step in history]
    levels = _levels(min(ratings), max(ratings))

    def height(rating: int) -> float:
        return round(BOTTOM - (BOTTOM - TOP) * (rating - levels[0]) / (levels[-1] - levels[0]), 1)

    points = [(_across(place, len(ratings)), height(rating)) for place, rating in enumerate(ratings)]
    live = points[-1] if history[-1].list_name is None else None
    line = points[:-1] if live else points
    return Layout(
        grid=[Label(LEFT - 6, height(level), str(level)) for level in levels],
        lists=[
            Label(points[place][0], BOTTOM + 17, (history[place].list_name or live_label)[:LABEL_LETTERS])
            for place in _named(len(points))
        ],
        ratings=[_rating_label(points, place, ratings[place]) for place in _labelled(ratings)],
        line=line,
        dots=line if len(line) <= MOST_DOTS else line[-1:],
        live=live,
    )


def _levels(low: int, high: int) -> range:
    """Round numbers around the ratings, with room for a label under the lowest."""
    margin = max((high - low) // 8, 10)
    for step in GRID_STEPS:
        first, last = (low - margin) // step, math.ceil((high + 10) / step)
        if last - first <= MOST_GRID_GAPS:
            break
    return range(first * step, last * step + 1, step)


def _across(place: int, count: int) -> float:
    share = place / (count - 1) if count > 1 else 0.5
    return round(LEFT + INSET + share * (RIGHT - LEFT - 2 * INSET), 1)


def _named(count: int) -> range:
    """Counted back from the last, which always has its name."""
    return range(count - 1, -1, -max(math.ceil((count - 1) / MOST_LIST_LABELS), 1))


def _labelled(ratings: Sequence[int]) -> Sequence[int]:
    """Every point while they fit; then the last, and the peak unless the two would touch."""
    last = len(ratings) - 1
    if len(ratings) <= MOST_LABELLED_POINTS:
        return range(len(ratings))
    peak = ratings.index(max(ratings))
    return [peak, last] if last - peak >= last / MOST_LABELLED_POINTS else [last]


def _rating_label(points: Sequence[Point], place: int, rating: int) -> Label:
    """Under a dip and over anything else, clear of the line. Past the end of a crowded one."""
    x, y = points[place]
    if len(points) > MOST_LABELLED_POINTS and place == len(points) - 1:
        return Label(x + 21, y, str(rating))
    around = [point[1] for point in points[max(place - 1, 0) : place + 2]]
    is_dip = y - sum(around) / len(around) > 1
    return Label(x, round(y + (15 if is_dip else -14), 1), str(rating))
