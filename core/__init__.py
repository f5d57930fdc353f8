"""The rules: pure functions and frozen values, with no I/O, clock or user-facing text."""
