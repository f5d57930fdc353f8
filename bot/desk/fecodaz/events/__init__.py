"""Registered events and Ligas."""
