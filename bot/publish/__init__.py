"""The public site and the list files."""
