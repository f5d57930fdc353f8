"""The rules of AEAC, the Spanish correspondence chess association. Numbers are its articles."""
