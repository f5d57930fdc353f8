"""The kinds of event that are rated (intro 2), and what an unrated opponent is worth in each (11)."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Category:
    key: str
    rating: int
    international: bool = False  # always an ICCF event; any other may be declared one


CATEGORIES = {
    category.key: category
    for category in (
        Category("abierta", 1800),
        Category("copa-preliminar", 1800),
        Category("open-preliminar", 1800, international=True),
        Category("amistoso", 1800),
        Category("mundial-femenino-semifinal-1900", 1900, international=True),
        Category("olimpiada-femenina", 1900, international=True),
        Category("preferente", 2000),
        Category("copa-mundial-semifinal", 2000, international=True),
        Category("copa-nacional-final", 2000),
        Category("open-semifinal", 2000, international=True),
        # Article 11 names this event twice, with two ratings.
        Category("mundial-femenino-semifinal-2100", 2100, international=True),
        Category("maestro", 2200),
        Category("copa-final", 2200),
        Category("olimpiada", 2200, international=True),
        Category("zonal-preliminar", 2200, international=True),
        Category("invitacion", 2200),
        Category("open-final", 2200, international=True),
        Category("masternorm", 2300, international=True),
        Category("candidatos", 2300),
        Category("mundial-semifinal", 2400, international=True),
        Category("zonal-semifinal", 2400, international=True),
        Category("espana-final", 2400),
        Category("mundial-tres-cuartos", 2500, international=True),
        Category("zonal-final", 2500, international=True),
        Category("mundial-final", 2600, international=True),
    )
}
