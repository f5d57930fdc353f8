"""Resolución 099 de 2006 of the Colombian chess federation."""
