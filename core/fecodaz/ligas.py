"""A Liga's name as people type it, and how long a miss bars it (article 2)."""

import re
from datetime import date, timedelta

from core.names import fold

_FILLERS = re.compile(r"\b(?:liga|league|ajedrez|chess|departamental|distrital|del?|la|el|los|las|of|the)\b")
# Long forms and demonyms, once the fillers are gone. Whole names only: Cauca is not Valle del Cauca.
_OTHER_NAMES = {
    "antioquia": ("antioquena",),
    "atlantico": ("atlanticense",),
    "bogota": ("bogota dc", "bogota d c", "bogotana", "distrito capital", "bogota distrito capital"),
    "bolivar": ("bolivarense",),
    "boyaca": ("boyacense",),
    "caldas": ("caldense",),
    "cauca": ("caucana",),
    "cordoba": ("cordobesa",),
    "cundinamarca": ("cundinamarquesa",),
    "huila": ("huilense",),
    "narino": ("narinense",),
    "norte santander": ("nortesantandereana", "norte santandereana", "n santander"),
    "quindio": ("quindiana",),
    "risaralda": ("risaraldense",),
    "san andres": ("san andres y providencia", "san andres islas"),
    "santander": ("santandereana",),
    "tolima": ("tolimense",),
    "valle": ("valle cauca", "vallecaucana"),
}
_USUAL = {other: usual for usual, others in _OTHER_NAMES.items() for other in others}


def liga_key(name: str) -> str:
    """The same for "Liga de Ajedrez del Valle del Cauca" and "valle". Empty if it names none."""
    words = " ".join(_FILLERS.sub(" ", " ".join(re.findall(r"[^\W_]+", fold(name)))).split())
    return _USUAL.get(words, words)


def last_day_barred(confirmed: date) -> date:
    """The bar lasts a year, counting the day on which it was confirmed."""
    return confirmed.replace(year=confirmed.year + 1, day=1) + timedelta(days=confirmed.day - 2)
