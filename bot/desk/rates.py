"""How many questions one person may ask in a minute."""

import threading
from collections import OrderedDict
from collections.abc import Hashable
from datetime import UTC, datetime, timedelta
from enum import Enum, auto

from bot.messages import access as texts
from bot.messages.reply import Reply, plain
from bot.messages.text import Voice

MESSAGES_A_MINUTE = 120
MINUTE = timedelta(minutes=1)
PEOPLE_REMEMBERED = 10_000


class Allowance(Enum):
    ALLOWED = auto()
    REFUSED = auto()  # the first past the limit, which is answered with `RateLimit.refusal`
    DROPPED = auto()


class RateLimit:
    """Counts by the time of sending, so that what piled up during an outage is no flood."""

    def __init__(self, per_minute: int = MESSAGES_A_MINUTE) -> None:
        self.per_minute = per_minute
        self._minutes: OrderedDict[Hashable, tuple[datetime, int]] = OrderedDict()
        self._turn = threading.Lock()

    def allow(self, key: Hashable, sent_at: datetime | None = None) -> Allowance:
        sent_at = sent_at or datetime.now(UTC)
        with self._turn:
            began, count = self._minutes.pop(key, (sent_at, 0))
            if abs(sent_at - began) >= MINUTE:
                began, count = sent_at, 0
            self._minutes[key] = began, count + 1
            if len(self._minutes) > PEOPLE_REMEMBERED:
                self._minutes.popitem(last=False)
        if count < self.per_minute:
            return Allowance.ALLOWED
        return Allowance.REFUSED if count == self.per_minute else Allowance.DROPPED

    def refusal(self, say: Voice) -> Reply:
        return plain(say(texts.TOO_FAST, limit=self.per_minute), ok=False)
