from dataclasses import dataclass
from datetime import date


@dataclass(frozen=True, slots=True)
class Birth:
    """A date of birth, of which only the year may be known."""

    year: int
    day: date | None = None

    @classmethod
    def on(cls, day: date) -> "Birth":
        return cls(day.year, day)

    @classmethod
    def from_iso(cls, text: str) -> "Birth":
        return cls(int(text)) if text.isdecimal() else cls.on(date.fromisoformat(text))

    def isoformat(self) -> str:
        return self.day.isoformat() if self.day else str(self.year)

    def clashes_with(self, other: "Birth") -> bool:
        return self.day != other.day if self.day and other.day else self.year != other.year
