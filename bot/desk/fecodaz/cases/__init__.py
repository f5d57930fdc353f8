"""Reports: their cases, their verdicts, and the officer who decides what is left."""
