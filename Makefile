# Needs only Python 3.11 or newer and make. Everything is installed into .venv.
PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check

PYTEST := $(BIN)/python -m pytest --numprocesses=auto --maxprocesses=4 --dist=worksteal

.PHONY: demo run play test test-all lint

run: $(VENV)/.run
	@$(BIN)/harp-bot

demo: $(VENV)/.demo
	@$(BIN)/harp-bot demo

play: $(VENV)/.run
	@$(BIN)/harp-bot play

test: $(VENV)/.test
	$(BIN)/python -m tools.compile_searches
	$(PYTEST) -m 'not slow' $(ARGS)

test-all: test
	$(PYTEST) -m slow $(ARGS)

lint: $(VENV)/.lint
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Harp Bot needs Python 3.11 or newer. Name one: make PYTHON=python3.12")'
	$(PYTHON) -m venv $(VENV)

$(VENV)/.run: pyproject.toml | $(BIN)/pip
	$(INSTALL) --editable .
	@touch $@

$(VENV)/.demo: pyproject.toml | $(BIN)/pip
	$(INSTALL) --editable '.[demo]'
	@touch $@ $(VENV)/.run

$(VENV)/.test: pyproject.toml | $(BIN)/pip
	$(INSTALL) --editable '.[postgres,test]'
	@touch $@ $(VENV)/.run

$(VENV)/.lint: pyproject.toml | $(BIN)/pip
	$(INSTALL) --editable '.[browser,demo,lint,postgres,test]'
	@touch $@ $(VENV)/.demo $(VENV)/.test $(VENV)/.run
