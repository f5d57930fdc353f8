"""Holds the exchanges with the stand-in Telegram server to the published Bot API."""

import json
from functools import cache

import pytest

from bot.demo.telegram_limits import ApiError
from bot.demo.telegram_state import File
from tests.shared import SHARED

SPEC_FILE = SHARED / "reference" / "telegram" / "api.json"
PLAIN_TYPES = {
    "Integer": (int,),
    "Float": (int, float),
    "String": (str,),
    "Boolean": (bool,),
    "InputFile": (File,),
}

needs_spec = pytest.mark.skipif(not SPEC_FILE.is_file(), reason="the Bot API specification is absent")


class SpecCheck:
    """An observer for TelegramServer. Without the specification it finds nothing."""

    def __init__(self):
        self.violations = []
        self._spec = _load_spec()

    def __call__(self, method, params, result):
        if self._spec is None:
            return
        definition = self._spec["methods"].get(method)
        if definition is None:
            self.violations.append(f"{method}: unknown method")
            return
        self.violations += self._check_fields(params, definition, method)
        if not isinstance(result, ApiError):
            self.violations += self._check_any(result, definition["returns"], f"{method} result")

    def _check_fields(self, value, definition, path):
        fields = {field["name"]: field for field in definition.get("fields", [])}
        found = [f"{path}.{name}: unknown field" for name in value if name not in fields]
        for name, field in fields.items():
            if name in value:
                found += self._check_any(value[name], field["types"], f"{path}.{name}")
            elif field["required"]:
                found.append(f"{path}.{name}: missing")
        return found

    def _check_any(self, value, types, path):
        """The violations of the alternative that fits best."""
        return min((self._check(value, name, path) for name in types), key=len)

    def _check(self, value, name, path):
        mismatch = [f"{path}: expected {name}, found {type(value).__name__}"]
        if name in PLAIN_TYPES:
            return [] if type(value) in PLAIN_TYPES[name] else mismatch
        if name.startswith("Array of "):
            if not isinstance(value, list):
                return mismatch
            inner = name.removeprefix("Array of ")
            return [
                found for i, item in enumerate(value) for found in self._check(item, inner, f"{path}[{i}]")
            ]
        definition = self._spec["types"][name]
        if "subtypes" in definition:
            return self._check_any(value, definition["subtypes"], path)
        return self._check_fields(value, definition, path) if isinstance(value, dict) else mismatch


@cache
def _load_spec():
    return json.loads(SPEC_FILE.read_bytes()) if SPEC_FILE.is_file() else None
