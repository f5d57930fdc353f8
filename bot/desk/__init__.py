"""Use cases, one transaction each, the same for every channel."""
