# `make run` and `make test` need only Swift. Each installs the system packages that it lacks, and says so first.

BUILD_PACKAGES := libsodium-dev libssl-dev libncurses-dev libsqlite3-dev
TEST_PACKAGES := $(BUILD_PACKAGES) tmux procps ncurses-term python3 openssl
CHECKS := --explicit-target-dependency-import-check error
PROGRAM := .build/release/unlocksim

.PHONY: run build test lint format pictures clean

run: build
	@$(PROGRAM) $(ARGS)

build:
	@scripts/install-packages $(BUILD_PACKAGES)
	swift build -c release --product unlocksim $(CHECKS)

test:
	@scripts/install-packages $(TEST_PACKAGES)
	swift test $(CHECKS)

lint:
	swift format lint --strict --recursive --parallel Package.swift Sources Tests

format:
	swift format --in-place --recursive --parallel Package.swift Sources Tests

pictures: build
	@scripts/install-packages tmux python3-rich librsvg2-bin fonts-dejavu-core
	/usr/bin/python3 scripts/pictures.py $(PROGRAM)

clean:
	rm -rf .build dist
