"""The wording of each finding."""
