PYTHON ?= python3
BIN := .venv/bin
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check --constraint constraints.txt
# The tests start Python hundreds of times, so it may keep its bytecode whatever the shell says.
PYTEST := PYTHONDONTWRITEBYTECODE= $(BIN)/pytest --numprocesses 2
IN_PARALLEL := --jobs 4 --no-print-directory
LINTERS := lint-types lint-python lint-kernel lint-page
SITE_SOURCES := $(shell find src web -type f -not -path '*/node_modules/*' -not -path 'web/dist/*' \
	-not -path 'web/generated/*' -not -path '*/__pycache__/*' -not -path '*/native/lib/*')

.PHONY: run build release test test-long long-tests test-page lint $(LINTERS) format types \
	browser other-browsers programs

run: build
	$(BIN)/tavla serve $(ARGS)

build: web/dist/index.html

# Builds all that a release would upload, into dist. It uploads nothing.
release: .venv/base .venv/twine
	$(BIN)/python build_release.py dist
	.venv/twine/bin/twine check --strict dist/*

test:
	$(MAKE) $(IN_PARALLEL) browser $(LINTERS) test-page
	$(PYTEST) --dist worksteal -m "not long" $(ARGS)

# Firefox and WebKitGTK are installed while the first tests run. Their own tests wait for that.
test-long:
	$(MAKE) $(IN_PARALLEL) browser build
	$(MAKE) $(IN_PARALLEL) other-browsers long-tests

# A worker takes one test at a time, in the order that tests/conftest.py gives: the longest first.
long-tests:
	$(PYTEST) --dist load --maxschedchunk 1 -m long $(ARGS)

test-page: build
	cd web && npx vitest run

lint:
	$(MAKE) $(IN_PARALLEL) $(LINTERS)

lint-types: .venv/dev
	$(BIN)/mypy

lint-python: .venv/dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/lint-imports

lint-kernel: .venv/dev
	$(BIN)/clang-format --dry-run --Werror kernel/*.[ch] kernel/*/*.[ch] tests/engine/*.c benchmarks/*.c

lint-page: build
	cd web && npm run --silent check

format: build .venv/dev
	$(BIN)/ruff check --fix-only .
	$(BIN)/ruff format .
	$(BIN)/clang-format -i kernel/*.[ch] kernel/*/*.[ch] tests/engine/*.c benchmarks/*.c
	cd web && npx biome check --write .

types: .venv/base
	$(BIN)/python hatch_build.py packages
	$(BIN)/python web/build/message_types.py
	$(BIN)/python web/build/http_types.py

# Chromium, GNU Backgammon, PostgreSQL, Redis, PgBouncer and nginx, where apt can install them.
programs:
	@sh tests/install_programs.sh

# Playwright's own Chromium, where the system has none.
browser: programs .venv/dev
	@test -n "$$TAVLA_CHROMIUM" || command -v chromium || command -v chromium-browser \
		|| $(BIN)/playwright install chromium

# Firefox and WebKitGTK, with their drivers, where apt and micromamba can install them.
other-browsers: .venv/base
	@sh tests/install_other_browsers.sh

# An editable install compiles nothing. An isolated build would still unpack Zig anew each time.
# Without isolation, a dependency that has no wheel (http-ece) is built by the setuptools here.
.venv/base: pyproject.toml constraints.txt
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Tavla Royale needs Python 3.11 or later.")'
	$(PYTHON) -m venv .venv
	$(PIP) hatchling editables "setuptools>=70.1"
	$(PIP) --no-build-isolation --editable '.[build]'
	@touch $@

.venv/dev: .venv/base
	$(PIP) --no-build-isolation --editable '.[dev]'
	@touch $@

# Only a release needs twine, so its many dependencies stay apart from the project's.
.venv/twine: | .venv/base
	$(PYTHON) -m venv $@
	$@/bin/python -m pip install --quiet --disable-pip-version-check twine || (rm -r $@; false)

web/generated/kernel.wasm: .venv/base hatch_build.py $(wildcard kernel/* kernel/*/*)
	$(BIN)/python hatch_build.py kernel

web/dist/index.html: web/generated/kernel.wasm $(SITE_SOURCES)
	$(BIN)/python hatch_build.py site
