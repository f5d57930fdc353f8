PYTHON ?= python3
BIN := .venv/bin

.PHONY: demo test test-servers lint bench lock

demo: .venv/ready
	@$(BIN)/escalafon demo

test: lint
	$(BIN)/pytest -q -n auto

# Needs Debian's dovecot-imapd, postgresql and chromium. The tests start and stop their own.
test-servers: .venv/ready
	$(BIN)/pytest -q -n auto --dist worksteal -m servers
	$(BIN)/pytest -q -n auto --dist worksteal --postgres --dovecot tests/bot/desk tests/end_to_end \
		-k "not test_demo and not test_properties"

lint: .venv/ready
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: .venv/ready
	$(BIN)/uv export --quiet --frozen --only-group bench --output-file .venv/bench.txt
	$(BIN)/uv pip install --quiet --python $(BIN)/python --requirements .venv/bench.txt
	$(BIN)/python -m tests.benchmarks

# uv lives inside .venv, so Python and make are all that a machine needs.
.venv/ready: pyproject.toml uv.lock
	test -x $(BIN)/uv || { $(PYTHON) -m venv .venv && $(BIN)/pip install --quiet uv; }
	$(BIN)/uv export --quiet --frozen --extra demo --extra postgres --output-file .venv/locked.txt
	$(BIN)/uv pip install --quiet --python $(BIN)/python --compile-bytecode --requirements .venv/locked.txt
	touch $@

# The lock keeps versions and hashes but no addresses, so it installs from whichever index a machine uses.
lock:
	$(BIN)/uv lock --quiet
	sed -E -i -e 's|registry = "[^"]*"|registry = "index"|' -e 's|url = "[^"]*/|path = "|' uv.lock
