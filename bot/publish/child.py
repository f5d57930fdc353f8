"""One update of the site, in the process that the service starts for it."""

import os
import pickle
import sys
import threading
from contextlib import closing

LOWEST_PRIORITY = 19


def _die_with_service() -> None:
    os.read(sys.stdin.fileno(), 1)  # returns when the service's end of the pipe closes
    os._exit(1)


def main() -> None:
    if hasattr(os, "nice"):
        os.nice(LOWEST_PRIORITY)
    settings, now = pickle.load(sys.stdin.buffer)
    threading.Thread(target=_die_with_service, daemon=True).start()

    from bot.desk.work import Desk
    from bot.publish.site import update_site

    with closing(Desk(settings)) as desk:
        update_site(desk, now=now)


if __name__ == "__main__":
    main()
