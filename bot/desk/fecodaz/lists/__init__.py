"""The quarterly national list."""
