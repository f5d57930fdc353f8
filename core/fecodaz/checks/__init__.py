"""The checks of article 3. Each is a small function of a report that yields findings."""
