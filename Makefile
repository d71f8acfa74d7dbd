PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check

.PHONY: play run test check words

play: .venv/has-demo
	$(BIN)/thirtyone demo

run: .venv/has-postgres
	$(BIN)/thirtyone run

test: .venv/has-dev
	$(BIN)/pytest --numprocesses auto --dist worksteal

check: .venv/has-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

words: .venv/has-dev
	$(BIN)/python -m bot.screens.locales

# Installing also compiles the catalogues.
.venv/has-%: pyproject.toml constraints.txt $(wildcard bot/screens/locales/*.po)
	test -x $(BIN)/python || $(PYTHON) -m venv .venv
	$(INSTALL) --constraint constraints.txt --editable ".[$*]"
	touch $@
