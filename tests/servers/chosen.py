"""The servers that pytest's --postgres and --dovecot options started, by name."""

REAL_SERVERS = {}
