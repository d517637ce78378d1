# `make run` and `make test` need only Swift. Each installs the system packages that it lacks, and says so first.

LIBRARY_PACKAGES := pkg-config libsodium-dev libssl-dev
BUILD_PACKAGES := $(LIBRARY_PACKAGES) libncurses-dev libsqlite3-dev libevent-dev libp11-kit-dev
# Ubuntu's chromium only installs a snap. Without a browser, the tests that need one are skipped.
BROWSER_PACKAGE := $(if $(shell grep -sx ID=debian /etc/os-release),chromium)
TEST_PACKAGES := $(BUILD_PACKAGES) tmux procps strace ncurses-term python3 python3-srp softhsm2 openssl $(BROWSER_PACKAGE)
CHECKS := --explicit-target-dependency-import-check error
PROGRAM := .build/release/unlocksim
# The example guest needs Apple's interfaces, which are built only on Linux.
PRODUCTS := unlocksim $(if $(filter Linux,$(shell uname)),unlocksim-example)

# The word that ARGS begins with, such as check. With none, the phone opens.
COMMAND := $(filter-out -%,$(firstword $(ARGS)))
UNOPTIMIZED := .build/unoptimized

STANDALONE := .build/standalone/release/unlocksim
# The tests run the engine so much that optimizing it takes less time than it saves. Debug information only takes time.
TESTED := .build/tests
BUILT_COMMIT := .build/commit
PREFIX ?= /usr/local
TOOLSET ?= .build/toolset
FUZZ_SECONDS ?= 60

.PHONY: run unoptimized fresh build test lint format bench fuzz asan standalone install package toolset docs pictures clean

# The first screen does not wait for the example.
run: PRODUCTS := $(if $(findstring unlocksim-example,$(ARGS)),$(PRODUCTS),unlocksim)
run: $(if $(COMMAND),build,unoptimized)
	@$(if $(COMMAND),$(PROGRAM),$(UNOPTIMIZED)/release/unlocksim) $(ARGS)

# The optimizer takes three quarters of a build's time, and the phone's screen answers quickly without it.
unoptimized: fresh
	@scripts/install-packages $(BUILD_PACKAGES)
	for product in $(PRODUCTS); do \
		swift build -c release -Xswiftc -Onone --product $$product --scratch-path $(UNOPTIMIZED) $(CHECKS) || exit; \
	done

# SwiftPM can keep a module that was compiled against another's old layout, so each commit's release is built afresh.
fresh:
	@mkdir -p .build
	@commit=$$(git rev-parse HEAD 2>/dev/null); \
	if [ -f $(BUILT_COMMIT) ] && [ "$$(cat $(BUILT_COMMIT))" != "$$commit" ]; then rm -rf .build/*/release .build/*/*/release; fi; \
	echo "$$commit" >$(BUILT_COMMIT)

build: fresh
	@scripts/install-packages $(BUILD_PACKAGES)
	for product in $(PRODUCTS); do swift build -c release --product $$product $(CHECKS) || exit; done

test:
	@scripts/install-packages $(TEST_PACKAGES)
	swift test -c release -debug-info-format none --scratch-path $(TESTED) $(CHECKS)
	scripts/test-javascript $(TESTED)/release/unlocksim

lint:
	swift format lint --strict --recursive --parallel Package.swift Sources Tests
	@scripts/install-packages shellcheck cppcheck flake8 mypy
	/usr/bin/flake8 --max-line-length 120 Tests/InterfaceTests/flawed-lock.py scripts/growth.py
	/usr/bin/mypy --strict --cache-dir .build/mypy scripts/growth.py
	shellcheck scripts/build-dependent scripts/toolset scripts/run-with-bundle scripts/try-example scripts/try-server scripts/try-wrap scripts/*javascript* scripts/*-npm Tests/InterfaceTests/Released/*/*.sh
	cppcheck --quiet --error-exitcode=1 --enable=warning,style,portability Sources/System/*/*.c
	scripts/lint-javascript

format:
	swift format --in-place --recursive --parallel Package.swift Sources Tests
	scripts/lint-javascript --write

bench: build
	@scripts/install-packages python3-srp python3-behave time
	swift build -c release --product benchmarks
	swift build -c release --product KeychainBenchmark
	/usr/bin/python3 scripts/bench.py .build/release
	scripts/growth.py $(PROGRAM)

fuzz:
	@scripts/install-packages $(BUILD_PACKAGES)
	scripts/fuzz $(FUZZ_SECONDS)

# Leaks are not reported, since the Swift runtime keeps its metadata for good.
asan:
	@scripts/install-packages $(TEST_PACKAGES)
	ASAN_OPTIONS=detect_leaks=0 swift test --sanitize=address --scratch-path .build/asan

# With the Swift runtime linked in, so that it runs where there is no toolchain.
standalone: fresh
	@scripts/install-packages $(BUILD_PACKAGES)
	for product in $(PRODUCTS); do \
		swift build -c release --product $$product --static-swift-stdlib --scratch-path .build/standalone $(CHECKS) || exit; \
	done

install: standalone
	scripts/install $(STANDALONE) "$(DESTDIR)$(PREFIX)"

package: standalone
	@scripts/install-packages dpkg-dev
	scripts/package $(STANDALONE) dist

# What `unlocksim toolset` builds, for those who have the sources and want only that.
toolset: fresh
	@scripts/install-packages $(LIBRARY_PACKAGES)
	for product in UnlockToolset unlocksim-swiftc; do \
		swift build -c release --product $$product --scratch-path .build/libraries $(CHECKS) || exit; \
	done
	@scripts/toolset .build/libraries/release "$(TOOLSET)"

docs:
	swift build --product unlocksim
	for page in commands keys steps states; do .build/debug/unlocksim reference $$page > docs/$$page.md; done

pictures: build
	@scripts/install-packages tmux python3-rich librsvg2-bin fonts-dejavu-core $(BROWSER_PACKAGE)
	/usr/bin/python3 scripts/pictures.py $(PROGRAM)

clean:
	rm -rf .build dist
