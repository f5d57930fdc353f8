"""The desk under Resolución 099."""
