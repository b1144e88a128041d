# Every target makes the virtual environment that it needs. `make run PORT=8080` picks a port.
PYTHON ?= python3
PORT ?= 8000
BIN = .venv/bin

# The tests start hundreds of processes, which should not each compile everything again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run demo test check lint lint-types lint-style lint-imports lint-scripts contract bench

run: .venv/service
	@$(BIN)/neu-server serve --port $(PORT)

demo: .venv/service
	@$(BIN)/python examples/demo.py

test: lint
	$(BIN)/pytest --numprocesses 3 --dist loadfile --no-loadscope-reorder

check: lint
	$(BIN)/pytest --numprocesses 3 --dist loadfile --quick --quiet

lint:
	@$(MAKE) --no-print-directory --jobs 2 lint-types lint-scripts lint-style lint-imports

lint-types: .venv/tools
	$(BIN)/mypy

lint-style: .venv/tools
	$(BIN)/ruff check
	$(BIN)/ruff format --check

lint-imports: .venv/tools
	$(BIN)/lint-imports

# Like the tests that need npm, this is left out where npm is missing, except in CI.
ifneq ($(CI)$(shell command -v npm),)
lint-scripts: node_modules/.package-lock.json
	npm run --silent lint
else
lint-scripts:
	@echo "The browser's scripts are not checked: install Node.js and npm."
endif

contract: .venv/service
	$(BIN)/python -m neu_service.api.openapi.writer

bench: .venv/tools
	$(BIN)/python -m benchmarks $(ONLY)

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/service: pyproject.toml sdk/neu_sdk/version.py | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable .
	@touch $@

.venv/tools: pyproject.toml sdk/neu_sdk/version.py | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable ".[dev,postgres,rl,dask]"
	@touch $@ .venv/service

node_modules/.package-lock.json: package-lock.json
	npm ci --prefer-offline --no-audit --no-fund
