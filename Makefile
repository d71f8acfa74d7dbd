PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check

.PHONY: play run test check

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

.venv/has-%: pyproject.toml constraints.txt
	test -x $(BIN)/python || $(PYTHON) -m venv .venv
	$(INSTALL) --constraint constraints.txt --editable ".[$*]"
	touch $@
