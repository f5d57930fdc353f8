"""Servers on loopback and a fictional federation, for the demo, the tests and the benchmark."""
