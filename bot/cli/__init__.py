"""The escalafon command."""
