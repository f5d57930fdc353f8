"""A player's card, history and calculations, in words and figures."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import date
from fractions import Fraction

from bot.desk.aeac.ledger import Career, Result, shown
from bot.desk.ratings import Calculation, Card, GameLine, ListStep
from bot.desk.work import Work
from bot.messages.aeac import ratings as texts
from bot.messages.text import Voice
from core.aeac.formulas import Performance, Variation, coefficient
from core.aeac.year import FIXED_FROM, PUBLISHED_FROM, Standing, Step
from core.tables import expected_hundredths, round_half_up
from storage.aeac import PostalGame
from storage.lists import ListKind, RatingList


def figure(say: Voice, value: Fraction, places: int = 4) -> str:
    digits = f"{float(value):.{places}f}".rstrip("0").rstrip(".").replace("-", "−")
    return digits.replace(".", ",") if say.language == "es" else digits


def standing_word(say: Voice, games: int) -> str:
    return say(texts.FIXED if games >= FIXED_FROM else texts.PROVISIONAL)


def when(game: PostalGame) -> str:
    return f"{game.finished:%d/%m/%Y}" if game.finished else str(game.year)


def _performance(say: Voice, working: Performance, rating: int | None) -> str:
    return say(
        texts.PERFORMANCE,
        points=figure(say, Fraction(working.totals.halves, 2)),
        games=working.totals.games,
        p=figure(say, working.p),
        mean=figure(say, working.mean, 2),
        sign="−" if working.difference < 0 else "+",
        difference=abs(working.difference),
        correction=figure(say, working.correction),
        exact=figure(say, working.exact, 3),
        rating=rating,
    )


def _variation(say: Voice, working: Variation, step: Step) -> str:
    points, expected = Fraction(working.halves, 2), Fraction(working.expected, 100)
    return say(
        texts.VARIATION,
        points=figure(say, points),
        games=step.after.games - step.before.games,
        expected=figure(say, expected),
        old=working.old,
        f=figure(say, working.f),
        k=figure(say, working.k),
        surplus=figure(say, points - expected),
        exact=figure(say, working.exact, 3),
        rating=step.after.rating,
    )


def explain(say: Voice, step: Step) -> list[str]:
    """The article that applied, and its figures. Those of an unpublished rating stay unpublished."""
    if step.rule is None or step.working is None:
        return []
    k = figure(say, coefficient(step.before.rating or 0, step.before.games))
    rule = say(texts.RULES[step.rule], year=step.year, k=k)
    if step.after.games < PUBLISHED_FROM:
        return [rule, say(texts.TOO_FEW, games=step.after.games, needed=PUBLISHED_FROM)]
    if isinstance(step.working, Performance):
        return [rule, *_performance(say, step.working, step.after.rating).split("\n")]
    returned = [say(texts.RETURNED)] if step.working.f != 1 else []
    return [rule, *_variation(say, step.working, step).split("\n"), *returned]


def _amendment(say: Voice, career: Career, rating_list: RatingList | None) -> list[str]:
    if rating_list is None or rating_list.kind != ListKind.FINAL:
        return []
    line, rating = career.lines.get(rating_list.id), career.at(int(rating_list.name)).rating
    if line is None or rating is None or line[0] == rating:
        return []
    return [say(texts.AMENDED, year=rating_list.name, published=line[0], rating=rating)]


def card(work: Work, career: Career, every_list: Sequence[RatingList]) -> Card:
    say, year = work.say, work.today.year
    in_force = next(
        (each for each in every_list[::-1] if (each.in_force_from or date.max) <= work.today), None
    )
    closed = int(in_force.name) if in_force else 0
    line, now = career.lines.get(in_force.id) if in_force else None, career.at(year)
    rating = shown(line)
    games = Standing.imported(*line, 0).games if line and rating else now.games
    lines = []
    if rating:
        lines.append(say(texts.STANDING, standing=standing_word(say, games), games=games))
    if now.games < PUBLISHED_FROM:
        lines.append(say(texts.TOO_FEW, games=now.games, needed=PUBLISHED_FROM))
    elif not rating and now.is_inactive(year):
        lines.append(say(texts.INACTIVE, rating=now.rating))
    lines += _amendment(say, career, in_force)
    for step in career.steps.values():
        after = step.after
        if step.year > closed and step.rule and after.published(step.year):
            facts = {"played": after.games - step.before.games, "standing": standing_word(say, after.games)}
            lines.append(
                say(texts.PROJECTION, year=step.year, rating=after.rating, games=after.games, **facts)
            )
    if career.member.category:
        lines.append(say(texts.CATEGORY, category=career.member.category))
    data = {"standing": standing_word(say, games), "games": now.games, "last_year": career.last_year(year)}
    return Card(rating, now.published(year) or now.published(closed + 1), lines, data)


def history(work: Work, career: Career, every_list: Sequence[RatingList]) -> list[ListStep]:
    say, steps, before = work.say, [], None
    for each in every_list:
        line, year = career.lines.get(each.id), int(each.name)
        if (rating := shown(line)) and (each.kind == ListKind.FINAL or line != before):
            items = [say(texts.IMPORTED)]
            if each.kind == ListKind.FINAL:
                worked = explain(say, career.steps[year]) if year in career.steps else []
                items = [*worked, *_amendment(say, career, each)]
            steps.append(ListStep(each.name, each.in_force_from or work.today, rating, items))
        before = line
    closed = int(every_list[-1].name) if every_list else 0
    pending = [item for step in career.steps.values() if step.year > closed for item in explain(say, step)]
    live = career.at(work.today.year).published(work.today.year)
    if live and (pending or not steps or steps[-1].rating != live):
        steps.append(ListStep(None, work.today, live, pending))
    return steps


def worth(career: Career, result: Result) -> tuple[int, Fraction] | None:
    """A game's expected score and change, in hundredths. Under article 5 no single game has either."""
    step = career.steps.get(result.game.year)
    if step is None or not isinstance(step.working, Variation):
        return None
    expected = expected_hundredths(step.working.old - result.opponent.rating)
    return expected, 100 * step.working.worth(result.halves, expected)


def change_in(career: Career, results: Sequence[Result]) -> int | None:
    changes = [each[1] for result in results if (each := worth(career, result))]
    return round_half_up(sum(changes)) if changes else None


def _game_line(say: Voice, career: Career, result: Result) -> GameLine:
    opponent, figures = result.opponent, worth(career, result)
    remarks = (texts.SOURCES.get(opponent.source), texts.SUBSTITUTION if result.substitution else None)
    return GameLine(
        when(result.game),
        opponent.id,
        opponent.name,
        opponent.rating,
        result.halves,
        figures[0] if figures else None,
        round_half_up(figures[1]) if figures else None,
        "; ".join(say(each) for each in remarks if each),
    )


def _in_order(result: Result) -> tuple[date, int]:
    return result.game.finished or date(result.game.year, 1, 1), result.game.id


def calculations(work: Work, career: Career, every_list: Sequence[RatingList]) -> Iterator[Calculation]:
    """One for each event, with the working of every year in which it had games."""
    say, by_event = work.say, defaultdict[int, list[Result]](list)
    finals = {int(each.name): each for each in every_list if each.kind == ListKind.FINAL}
    for result in sorted(career.results, key=_in_order, reverse=True):
        by_event[result.event.id].insert(0, result)
    for results in by_event.values():
        event, notes = results[0].event, []
        for year in sorted({each.game.year for each in results} & career.steps.keys()):
            notes += [*explain(say, career.steps[year]), *_amendment(say, career, finals.get(year))]
        listed = [each.game.list_name or "" for each in results]
        games = [_game_line(say, career, each) for each in results]
        list_name = max(listed) if all(listed) else None
        yield Calculation(
            str(event.id), event.name, event.start, list_name, games, change_in(career, results), notes
        )
