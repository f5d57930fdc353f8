"""Readers of chess files: text in, a value and all its defects out."""
