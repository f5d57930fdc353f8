"""Imported only with PostgreSQL, whose driver is an extra."""
