PYTHON ?= python3
BIN = .venv/bin
INSTALL = $(BIN)/python -m pip install --quiet --no-compile --disable-pip-version-check -c constraints.txt

.PHONY: run demo test lint

run: .venv/run-installed
	$(BIN)/twisted-goat run

demo: .venv/run-installed
	$(BIN)/twisted-goat demo

# More workers than a small machine has cores, since many tests wait on a child process.
test: .venv/test-installed
	$(BIN)/pytest -q -n 4 --dist worksteal

lint: .venv/test-installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

$(BIN)/pip:
	$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Python 3.11 or newer is needed: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

.venv/run-installed: pyproject.toml constraints.txt | $(BIN)/pip
	$(INSTALL) -e '.[demo]'
	touch $@

.venv/test-installed: pyproject.toml constraints.txt | $(BIN)/pip
	$(INSTALL) -e '.[demo,dev]'
	touch $@ .venv/run-installed
