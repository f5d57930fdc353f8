"""Decide which registered player, if any, a row of a crosstable is."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum, auto

from core.birth import Birth
from core.birthdays import have_a_like_surname
from core.name_fit import UNLIKE, Fit, compare, have_swapped_surnames, leaves_words_out
from core.name_index import NameIndex
from core.name_parts import parse_name


@dataclass(frozen=True, slots=True)
class Claim:
    """What a row says of its player. Each number may be a FIDE or a national one."""

    row: int
    name: str
    numbers: tuple[str, ...] = ()
    birth: Birth | None = None
    rating: int | None = None


@dataclass(frozen=True, slots=True)
class Known:
    id: str
    name: str
    birth: Birth | None = None
    fide_id: str | None = None
    erased: bool = False


class Outcome(StrEnum):
    BY_NUMBER = auto()
    BY_BIRTH = auto()
    BY_NAME_AND_YEAR = auto()
    BY_NAME = auto()
    NEW = auto()
    NUMBER_OF_ANOTHER = auto()
    BIRTH_CLASH = auto()
    NEAR_TWIN = auto()
    SEVERAL = auto()
    SAME_PLAYER_TWICE = auto()

    @property
    def is_listed(self) -> bool:
        """A match that the reply shows, so that the arbiter can correct it."""
        return self in (Outcome.BY_NAME_AND_YEAR, Outcome.BY_NAME)

    @property
    def is_sure(self) -> bool:
        return self in (Outcome.BY_NUMBER, Outcome.BY_BIRTH)

    @property
    def is_doubt(self) -> bool:
        return not (self.is_sure or self.is_listed or self is Outcome.NEW)


@dataclass(frozen=True, slots=True)
class Identity:
    """A match has a player. A doubt has none, but the candidates for an officer, likeliest first."""

    outcome: Outcome
    player: Known | None = None
    candidates: tuple[Known, ...] = ()

    @property
    def is_doubt(self) -> bool:
        return self.outcome.is_doubt

    @property
    def is_listed(self) -> bool:
        return self.outcome.is_listed


class Births(StrEnum):
    """How two birth dates stand to each other."""

    SAME_DAY = auto()
    SAME_YEAR = auto()
    """One of them gives no more."""
    LACKING = auto()
    OTHER_DAY = auto()
    """Of the same year, as with a 1 January placeholder or a day swapped with its month."""
    OTHER_YEAR = auto()

    @classmethod
    def of(cls, a: Birth | None, b: Birth | None) -> "Births":
        if a is None or b is None:
            return cls.LACKING
        if a.clashes_with(b):
            return cls.OTHER_DAY if a.year == b.year else cls.OTHER_YEAR
        return cls.SAME_DAY if a.day and b.day else cls.SAME_YEAR

    @property
    def clash(self) -> bool:
        return self in (Births.OTHER_DAY, Births.OTHER_YEAR)


def plain_numbers(numbers: Iterable[str | None]) -> set[str]:
    """ID numbers without padding. A zero is no number."""
    return {plain for number in numbers if number and (plain := number.strip().lstrip("0").upper())}


@dataclass(frozen=True, slots=True)
class _Evidence:
    """What speaks for and against a row being one registered player."""

    player: Known
    has_number: bool
    agrees: bool
    fit: Fit
    births: Births
    is_partial: bool
    has_rating: bool
    is_born_alike: bool
    is_cousin: bool

    @property
    def name_fits(self) -> bool:
        """A second surname alone is too little without a number."""
        return self.agrees and self.fit > Fit.SECOND_SURNAME

    @property
    def is_enough(self) -> bool:
        """Whether a name that fits nobody else identifies the player, with no number or full birth date."""
        if self.has_rating:
            return True
        if self.births is Births.SAME_YEAR:
            return self.fit >= Fit.BOTH_SURNAMES or not self.is_partial
        return self.fit >= Fit.BOTH_SURNAMES and not self.is_partial

    @property
    def is_birth_clash(self) -> bool:
        if self.births is Births.OTHER_DAY:
            return self.name_fits and self.fit >= Fit.FIRST_SURNAME
        return self.births is Births.OTHER_YEAR and self.agrees and self.fit >= Fit.BOTH_SURNAMES

    @property
    def is_near_twin(self) -> bool:
        """The closer the births, the less the names need to share."""
        match self.births:
            case Births.SAME_DAY:
                return self.fit > Fit.NONE or self.is_born_alike
            case Births.SAME_YEAR:
                return self.agrees or self.fit >= Fit.FIRST_SURNAME or self.is_cousin
            case Births.LACKING:
                return self.agrees or self.fit >= Fit.BOTH_SURNAMES or self.is_cousin
            case Births.OTHER_DAY:
                return self.fit >= Fit.BOTH_SURNAMES
            case Births.OTHER_YEAR:
                return False

    @property
    def is_relevant(self) -> bool:
        may_match = self.name_fits and not self.births.clash
        return self.has_number or may_match or self.is_birth_clash or self.is_near_twin


def relative_matters(claim: Claim, birth: Birth | None) -> bool:
    """Whether someone with just the row's surnames could be taken for its player."""
    return Births.of(claim.birth, birth) is not Births.OTHER_YEAR


def _weigh(claim: Claim, player: Known, list_rating: int | None = None) -> _Evidence:
    typed, known = parse_name(claim.name), parse_name(player.name)
    agrees, fit = UNLIKE if player.erased else compare(typed, known)
    births = Births.of(claim.birth, player.birth)
    return _Evidence(
        player,
        has_number=bool(plain_numbers(claim.numbers) & plain_numbers((player.id, player.fide_id))),
        agrees=agrees,
        fit=fit,
        births=births,
        is_partial=fit < Fit.WHOLE and leaves_words_out(typed, known),
        has_rating=bool(claim.rating) and claim.rating == list_rating,
        is_born_alike=births is Births.SAME_DAY and have_a_like_surname(claim.name, player.name),
        is_cousin=have_swapped_surnames(typed, known),
    )


def _likeliest_first(evidence: _Evidence) -> tuple[bool, bool, int, int, str]:
    births = list(Births).index(evidence.births)
    return not evidence.has_number, not evidence.agrees, births, -evidence.fit, evidence.player.id


def _relevant_evidence(
    claim: Claim, candidates: Iterable[Known], ratings: Mapping[str, int]
) -> list[_Evidence]:
    weighed = (_weigh(claim, player, ratings.get(player.id)) for player in dict.fromkeys(candidates))
    return sorted((evidence for evidence in weighed if evidence.is_relevant), key=_likeliest_first)


def _doubt(outcome: Outcome, evidence: Sequence[_Evidence]) -> Identity:
    return Identity(outcome, candidates=tuple(each.player for each in evidence))


def _by_number(evidence: Sequence[_Evidence]) -> Identity | None:
    holders = [each for each in evidence if each.has_number]
    if not holders:
        return None
    named = [each for each in holders if each.agrees]
    if not named:
        nearly = any(each.fit for each in holders)
        return _doubt(Outcome.NEAR_TWIN if nearly else Outcome.NUMBER_OF_ANOTHER, evidence)
    possible = [each for each in named if not each.births.clash]
    if not possible:
        return _doubt(Outcome.BIRTH_CLASH, evidence)
    # The father's number, with no birth date on record, on a row that has the son's.
    born_then = [each for each in evidence if each.name_fits and each.births is Births.SAME_DAY]
    if len(possible) > 1 or (born_then and possible[0] not in born_then):
        return _doubt(Outcome.SEVERAL, evidence)
    return Identity(Outcome.BY_NUMBER, possible[0].player)


def _by_birth(evidence: Sequence[_Evidence]) -> Identity | None:
    born_then = [each for each in evidence if each.name_fits and each.births is Births.SAME_DAY]
    if not born_then:
        return None
    if len(born_then) > 1:
        return _doubt(Outcome.SEVERAL, evidence)
    # An initial or a second given name would fit an unregistered twin too, so the reply shows the match.
    outcome = Outcome.BY_NAME_AND_YEAR if born_then[0].fit is Fit.HINT_OF_GIVEN else Outcome.BY_BIRTH
    return Identity(outcome, born_then[0].player)


def _by_name(claim: Claim, evidence: Sequence[_Evidence]) -> Identity | None:
    fitting = [each for each in evidence if each.name_fits and not each.births.clash]
    if not fitting:
        return None
    in_full = [each for each in fitting if each.fit >= Fit.BOTH_SURNAMES]
    if in_full and any(len(reading.surnames) > 1 for reading in parse_name(claim.name).likely):
        fitting = [each for each in fitting if each in in_full or each.births is Births.SAME_YEAR]
    best = fitting[0]
    rivals = [
        each
        for each in evidence
        if each is not best and each.births in (Births.SAME_DAY, Births.OTHER_DAY) and each.fit >= best.fit
    ]
    if len(fitting) > 1 or rivals:
        return _doubt(Outcome.SEVERAL, evidence)
    if not best.is_enough:
        return _doubt(Outcome.NEAR_TWIN, evidence)
    return Identity(
        Outcome.BY_NAME_AND_YEAR if best.births is Births.SAME_YEAR else Outcome.BY_NAME, best.player
    )


def _unmatched(evidence: Sequence[_Evidence]) -> Identity:
    if not evidence:
        return Identity(Outcome.NEW)
    return _doubt(Outcome.BIRTH_CLASH if evidence[0].is_birth_clash else Outcome.NEAR_TWIN, evidence)


def _decide(claim: Claim, evidence: Sequence[_Evidence]) -> Identity:
    return _by_number(evidence) or _by_birth(evidence) or _by_name(claim, evidence) or _unmatched(evidence)


def identify(claim: Claim, candidates: Sequence[Known]) -> Identity:
    """Who one row is, given the players found by its name and by each of its numbers."""
    return _decide(claim, _relevant_evidence(claim, candidates, {}))


def is_beyond_doubt(claim: Claim, holders: Sequence[Known]) -> bool:
    """Whether the one holder of the row's number has its name and birth date too, so that no namesake matters."""
    if len(set(holders)) != 1:
        return False
    evidence = _weigh(claim, holders[0])
    return evidence.has_number and evidence.name_fits and evidence.births is Births.SAME_DAY


def identify_all(
    claims: Sequence[Claim],
    candidates_by_row: Mapping[int, Sequence[Known]],
    ratings: Mapping[str, int] | None = None,
) -> dict[int, Identity]:
    """Who each row is, with what only the whole crosstable shows. `ratings` has list ratings that are no base."""
    evidence = {
        claim.row: _relevant_evidence(claim, candidates_by_row.get(claim.row, ()), ratings or {})
        for claim in claims
    }
    identities = {claim.row: _decide(claim, evidence[claim.row]) for claim in claims}
    taken = {found.player for found in identities.values() if found.outcome.is_sure}
    for claim in claims:
        if identities[claim.row].is_doubt:
            free = [each for each in evidence[claim.row] if each.player not in taken or each.has_number]
            # Someone with the very name of a player who is already in may be that player entered twice.
            if free or not any(each.name_fits and not each.births.clash for each in evidence[claim.row]):
                identities[claim.row] = _decide(claim, free)
    return identities | dict(_known_twice(identities)) | dict(_new_twice(claims, identities))


def _known_twice(identities: Mapping[int, Identity]) -> Iterator[tuple[int, Identity]]:
    rows_of: defaultdict[Known, list[int]] = defaultdict(list)
    for row, identity in identities.items():
        if identity.player:
            rows_of[identity.player].append(row)
    for player, rows in rows_of.items():
        if len(rows) > 1:
            yield from ((row, Identity(Outcome.SAME_PLAYER_TWICE, candidates=(player,))) for row in rows)


def _new_twice(claims: Sequence[Claim], identities: Mapping[int, Identity]) -> Iterator[tuple[int, Identity]]:
    """Newcomers who share a number, or of whom one would be taken for the other once registered."""
    earlier: dict[str, Claim] = {}
    index = NameIndex()
    first_with: dict[str, int] = {}
    for claim in claims:
        if identities[claim.row].outcome is not Outcome.NEW:
            continue
        rows = {first_with.setdefault(number, claim.row) for number in plain_numbers(claim.numbers)}
        rows |= {earlier[id].row for id in index.namesakes(claim.name) if _one_newcomer(claim, earlier[id])}
        if rows - {claim.row}:
            yield from ((row, Identity(Outcome.SAME_PLAYER_TWICE)) for row in {claim.row, *rows})
        else:
            earlier[str(claim.row)] = claim
            index.add(str(claim.row), claim.name)


def _one_newcomer(a: Claim, b: Claim) -> bool:
    both_numbered = plain_numbers(a.numbers) and plain_numbers(b.numbers)
    if both_numbered and Births.of(a.birth, b.birth) is not Births.SAME_DAY:
        return False
    pair = _weigh(a, Known("", b.name, b.birth))
    says_enough = pair.births is not Births.LACKING or pair.fit >= Fit.BOTH_SURNAMES
    return pair.name_fits and not pair.births.clash and says_enough
