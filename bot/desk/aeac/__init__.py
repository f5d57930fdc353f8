"""The desk under AEAC's rulebook."""
