PYTHON ?= python3
BIN := .venv/bin

.PHONY: demo run test test-thorough lint format transcripts

demo: .venv/.demo  ## play in a browser, with no Discord account
	$(BIN)/turntable demo $(ARGS)

run: .venv/.run  ## run the bot; it reads DISCORD_TOKEN from the environment or .env
	$(BIN)/turntable run $(ARGS)

# The tests start the program dozens of times, so they keep its bytecode. Many of them wait, so two cores carry three.
PYTEST := PYTHONDONTWRITEBYTECODE= $(BIN)/python -m pytest --numprocesses 3 --dist worksteal

test: .venv/.dev
	$(PYTEST) -m 'not thorough' $(ARGS)

test-thorough: .venv/.dev  ## the rest: PostgreSQL, the longest games, and bots that are broken on purpose
	$(PYTEST) -m thorough $(ARGS)

transcripts: .venv/.dev  ## record the tests' transcripts anew; read their diff before you commit it
	REWRITE_TRANSCRIPTS=1 $(BIN)/python -m pytest --quiet tests/test_transcripts.py

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

format: .venv/.dev
	$(BIN)/ruff format .
	$(BIN)/ruff check --fix .

.venv/.made:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Turntable needs Python 3.11 or later. Name one, as in: make demo PYTHON=python3.12")'
	$(PYTHON) -m venv .venv
	@touch $@

# Each stamp stands for an install with the extra of its name.
.venv/.run .venv/.demo .venv/.dev: .venv/.%: pyproject.toml constraints.txt | .venv/.made
	$(BIN)/python -m pip install --quiet --constraint constraints.txt --editable '.$(if $(filter run,$*),,[$*])'
	@touch $@
