"""A measured figure, and the table that they make."""

import math
from dataclasses import dataclass
from time import perf_counter


@dataclass(frozen=True)
class Figure:
    what: str
    figure: str
    target: str = ""
    met: bool | None = None  # None where there is no target


def duration(seconds):
    if seconds >= 1:
        return f"{seconds:.1f} s"
    return f"{seconds * 1000:.{0 if seconds >= 0.01 else 1}f} ms"


def within(what, seconds, limit, detail=""):
    figure = " ".join(filter(None, (duration(seconds), detail)))
    return Figure(what, figure, f"{duration(limit).replace('.0 ', ' ')} or less", seconds <= limit)


def at_most_times(what, ours, theirs, limit, peer):
    figure = f"{ours / theirs:.2f} times: {duration(ours)}, against {duration(theirs)}"
    return Figure(what, figure, f"at most {limit} times {peer}", ours <= limit * theirs)


def times_faster(what, ours, theirs, least, peer):
    figure = f"{theirs / ours:.1f} times as fast: {duration(ours)}, against {duration(theirs)}"
    return Figure(what, figure, f"at least {least} times {peer}", theirs >= least * ours)


def percentile(values, share):
    return sorted(values)[math.ceil(share * len(values)) - 1]


def timed(function, *args):
    began = perf_counter()
    function(*args)
    return perf_counter() - began


def tables(figures):
    """Those with a target first."""
    judged = [
        f"| {each.what} | {each.figure} | {each.target} | {'met' if each.met else '**missed**'} |"
        for each in figures
        if each.met is not None
    ]
    others = [f"| {each.what} | {each.figure} |" for each in figures if each.met is None]
    parts = (
        (["| what | figure | target | |", "|---|---|---|---|"], judged),
        (["| with no target | figure |", "|---|---|"], others),
    )
    return "\n\n".join("\n".join(head + rows) for head, rows in parts if rows)
