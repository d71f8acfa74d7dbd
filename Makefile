PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check
ON_POSTGRES := $(filter postgres%,$(DATABASE_URL))$(shell grep -lis '^[a-z ]*DATABASE_URL *=.*postgres.*://' .env)

.PHONY: play run test check words

play: .venv/has-demo
	$(BIN)/thirtyone demo

run: .venv/has-bot $(if $(ON_POSTGRES),.venv/driver)
	$(BIN)/thirtyone run

# Many tests wait on a real process, so there are more workers than a small machine has cores.
test: .venv/has-dev
	$(BIN)/pytest --numprocesses 4 --dist worksteal

check: .venv/has-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

words: .venv/has-dev
	$(BIN)/python -m bot.screens.locales

# Installing also compiles the catalogues. Without python3-venv, Debian leaves a .venv that has a python and no pip.
.venv/has-%: pyproject.toml requirements.txt constraints.txt $(wildcard bot/screens/locales/*.po)
	test -x $(BIN)/pip || $(PYTHON) -m venv .venv
	$(INSTALL) --constraint constraints.txt --editable "$(subst [bot],,.[$*])"
	touch $@

# 32-bit ARM has no such build. There the bot says what to install instead.
.venv/driver: .venv/has-bot
	-$(INSTALL) --constraint constraints.txt "psycopg[binary]"
	touch $@
