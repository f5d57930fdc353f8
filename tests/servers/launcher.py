"""`python -m bot`, with the faults that the variable FAULTS lists as JSON."""

import functools
import inspect
import json
import os
import pkgutil
import signal
import threading


def _replace(name, make):
    owner, _, attribute = name.rpartition(".")
    owner = pkgutil.resolve_name(owner)
    setattr(owner, attribute, make(getattr(owner, attribute)))


def _around(function, before, after):
    @functools.wraps(function)
    def plain(*args, **options):
        before(args)
        result = function(*args, **options)
        after(args)
        return result

    @functools.wraps(function)
    async def awaited(*args, **options):
        before(args)
        result = await function(*args, **options)
        after(args)
        return result

    return awaited if inspect.iscoroutinefunction(function) else plain


def _install(action, name, detail=""):
    """`detail` is the value to set, or words that a call's arguments must hold for the fault to strike."""

    def strike(args):
        if not detail or detail in repr(args):
            threading.Event().wait() if action == "hang" else os.kill(os.getpid(), signal.SIGKILL)

    def spare(_):
        pass

    if action == "set":
        _replace(name, lambda _: detail)
    elif action == "skip":
        _replace(name, lambda _: spare)
    elif action == "kill after":
        _replace(name, lambda function: _around(function, spare, strike))
    else:
        _replace(name, lambda function: _around(function, strike, spare))


# A worker imports this module too, and must not load the whole service for faults that are not its own.
for fault in json.loads(os.environ.get("FAULTS", "[]")):
    if __name__ == "__main__" or fault[1].startswith("bot.files."):
        _install(*fault)

if __name__ == "__main__":
    from bot.cli.main import main

    main()
