# make          build build/stairwell      make test     run the tests
# make play     build it and play          make lint     check style, warnings and folder order
# make deps     install what is missing    make format   format the code
# make install  or uninstall, with PREFIX (/usr/local) and DESTDIR
# make dist     write build/stairwell-VERSION.tar.gz
# make fuzz     run each of TARGETS='run data drawing settings search hero' for FUZZ_SECONDS (60)
# make cross    compile for macOS, FreeBSD and musl with zig, and allow no warning
# make picture  draw docs/fight.svg, for the README, from the last turn of docs/fight.jsonl
# make bench    measure speed beside libtcod and NetHack; ROWS='bsp sight' runs only those groups

VERSION := 0.2.0
BUILD ?= build
CFLAGS ?= -O3
PREFIX ?= /usr/local

# Use every core unless the caller says otherwise: a -j on the command line wins.
ifeq ($(MAKELEVEL),0)
MAKEFLAGS += -j$(shell getconf _NPROCESSORS_ONLN 2>/dev/null || getconf NPROCESSORS_ONLN)
endif
MAKEFLAGS += --no-builtin-rules --no-print-directory
# For the scripts and tests that name it: on FreeBSD it is gmake.
export GNU_MAKE := $(MAKE)
.DELETE_ON_ERROR:
.PHONY: all play test deps lint format clean FORCE

# Homebrew keeps its ncurses off pkg-config's path, and the one that macOS has is too old.
HOMEBREW := $(shell brew --prefix 2>/dev/null)
ifneq ($(HOMEBREW),)
export PKG_CONFIG_PATH := $(PKG_CONFIG_PATH):$(HOMEBREW)/opt/ncurses/lib/pkgconfig
endif

LIBRARIES := ncursesw inih jansson
WARNINGS := -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wstrict-prototypes \
	-Wmissing-prototypes -Wold-style-definition -Wwrite-strings -Wcast-qual -Wformat=2 -Wundef -Wvla
# Asking for POSIX by name would hide flock, SIGWINCH and timegm on macOS and FreeBSD.
DIALECT := -std=c11 -D_GNU_SOURCE -D_DARWIN_C_SOURCE -DNCURSES_WIDECHAR=1 -D_FILE_OFFSET_BITS=64 \
	-pthread -Iinclude -DVERSION='"$(VERSION)"'
# pkg-config runs in the recipes, so that it sees what `make deps` has just installed.
LANGUAGE = $(DIALECT) $$(pkg-config --cflags-only-I $(LIBRARIES)) $(CPPFLAGS)
TEST_HEADERS = -Itests $$(pkg-config --cflags-only-I cmocka)
LINK = $(CC) $(CFLAGS) $(LDFLAGS) -pthread -o $@ $^ $$(pkg-config --libs $(LIBRARIES)) $(LDLIBS)

SOURCES := $(wildcard src/*/*.c)
CORE_OBJECTS := $(patsubst %.c,$(BUILD)/%.o,$(filter-out src/cli/%,$(SOURCES))) $(BUILD)/builtin.o
CLI_OBJECTS := $(patsubst %.c,$(BUILD)/%.o,$(wildcard src/cli/*.c))
SUPPORT_OBJECTS := $(patsubst %.c,$(BUILD)/%.o,$(wildcard tests/support/*.c))
TESTS := $(patsubst %.c,$(BUILD)/%,$(wildcard tests/*/test_*.c))
C_FILES := $(wildcard include/*/*.h src/*/*.[ch] tests/*/*.[ch])
SCRIPTS := .ci/run $(wildcard .ci/*.sh tests/*/*.sh docs/*.sh docs/*/*.bash)

# With several goals, `clean` and `deps` finish before the others begin.
FIRST := $(filter clean deps,$(MAKECMDGOALS))

all: $(BUILD)/stairwell

play: $(BUILD)/stairwell
	@$(BUILD)/stairwell

deps:
	@.ci/needs.sh install build $(if $(filter play all install dist,$(MAKECMDGOALS)),,test) \
		$(filter lint bench fuzz,$(MAKECMDGOALS))

clean:
	rm -rf $(BUILD)

# Changes only when the compiler or its flags do, and then everything is rebuilt.
$(BUILD)/flags: FORCE | $(FIRST)
	@.ci/needs.sh check build
	@mkdir -p $(@D)
	@echo '$(subst ','\'',$(VERSION) $(CC) $(CPPFLAGS) $(CFLAGS) $(LDFLAGS))' >$@.new
	@if cmp -s $@.new $@; then rm $@.new; else mv $@.new $@; fi

$(BUILD)/src/%.o: src/%.c $(BUILD)/flags
	@mkdir -p $(@D) && echo "CC $<"
	@$(CC) $(LANGUAGE) $(WARNINGS) $(CFLAGS) -MMD -MP -c -o $@ $<

# Each data file becomes an array of bytes, such as BUILTIN_monsters.
$(BUILD)/builtin.c: $(wildcard data/*.ini) | $(BUILD)/flags
	@for file in $^; do \
		echo "const unsigned char BUILTIN_$$(basename $$file .ini)[] = {"; \
		od -An -v -tu1 $$file | sed 's/[0-9][0-9]*/&,/g'; \
		echo "0};"; \
	done >$@

$(BUILD)/builtin.o: $(BUILD)/builtin.c $(BUILD)/flags
	@$(CC) $(CFLAGS) -c -o $@ $<

$(BUILD)/core.a: $(CORE_OBJECTS)
	@rm -f $@ && $(AR) rcs $@ $^

$(BUILD)/stairwell: $(CLI_OBJECTS) $(BUILD)/core.a
	@echo "LD $@"
	@$(LINK)

# Installing

# Some shells leave the ~ of PREFIX=~/.local as it is.
BINDIR ?= $(patsubst ~/%,$(HOME)/%,$(PREFIX))/bin
DATADIR ?= $(patsubst ~/%,$(HOME)/%,$(PREFIX))/share
SHARE = $(DESTDIR)$(DATADIR)
MANUAL = $(SHARE)/man/man6/stairwell.6
.PHONY: install uninstall dist

# Each is a file, and its place under DATADIR.
SHARED := docs/completions/stairwell.bash:bash-completion/completions/stairwell \
	docs/completions/stairwell.zsh:zsh/site-functions/_stairwell \
	docs/completions/stairwell.fish:fish/vendor_completions.d/stairwell.fish \
	$(foreach file,$(wildcard data/*.ini),$(file):stairwell/$(file)) \
	$(foreach page,$(wildcard docs/*.md),$(page):doc/stairwell/$(notdir $(page)))

install: $(BUILD)/stairwell
	@umask 022 && mkdir -p "$(DESTDIR)$(BINDIR)" "$(SHARE)/man/man6"
	@install -m 755 $< "$(DESTDIR)$(BINDIR)/stairwell"
	@docs/manual.sh $< "$(DATADIR)" >"$(MANUAL)" && chmod 644 "$(MANUAL)"
	@set -e; umask 022; for pair in $(SHARED); do \
		place="$(SHARE)/$${pair#*:}"; \
		mkdir -p "$${place%/*}"; \
		install -m 644 "$${pair%:*}" "$$place"; \
	done
	@echo "Installed $(DESTDIR)$(BINDIR)/stairwell"

# Runs, scores, settings and any other file that the user has added stay.
uninstall:
	@rm -f "$(DESTDIR)$(BINDIR)/stairwell" "$(MANUAL)"
	@set -e; for pair in $(SHARED); do rm -f "$(SHARE)/$${pair#*:}"; done
	@for folder in stairwell/data stairwell doc/stairwell; do \
		rmdir "$(SHARE)/$$folder" 2>/dev/null || true; \
	done

RELEASE := stairwell-$(VERSION)

dist: | $(FIRST)
	@rm -rf $(BUILD)/$(RELEASE) && mkdir -p $(BUILD)/$(RELEASE)
	@cp -R Makefile src include data tests docs .ci .clang-format .clang-tidy .gitignore \
		.gitattributes $(wildcard README.md CHANGELOG.md) $(BUILD)/$(RELEASE)
	@COPYFILE_DISABLE=1 tar -czf $(BUILD)/$(RELEASE).tar.gz --numeric-owner -C $(BUILD) $(RELEASE)
	@rm -rf $(BUILD)/$(RELEASE) && echo "Wrote $(BUILD)/$(RELEASE).tar.gz"

# Tests

.PHONY: test-needs
test-needs: | $(FIRST)
	@.ci/needs.sh check test

# The tests' own code is not worth the time that optimising it takes.
$(BUILD)/tests/%.o: tests/%.c $(BUILD)/flags | test-needs
	@mkdir -p $(@D) && echo "CC $<"
	@$(CC) $(LANGUAGE) $(TEST_HEADERS) $(WARNINGS) $(CFLAGS) -O0 -MMD -MP -c -o $@ $<

$(BUILD)/support.a: $(SUPPORT_OBJECTS)
	@rm -f $@ && $(AR) rcs $@ $^

$(TESTS): %: %.o $(BUILD)/support.a $(BUILD)/core.a
	@$(LINK) $$(pkg-config --libs cmocka)

test: $(TESTS) $(BUILD)/stairwell
	@STAIRWELL=$(abspath $(BUILD)/stairwell) tests/tools/run.sh $(TESTS)

# The README's picture

.PHONY: picture

$(BUILD)/picture: $(BUILD)/tests/tools/picture.o $(BUILD)/core.a
	@$(LINK)

picture: $(BUILD)/picture
	$< docs/fight.jsonl >$(BUILD)/fight.svg && mv $(BUILD)/fight.svg docs/fight.svg

# Fuzzing

TARGETS ?= $(patsubst tests/fuzz/fuzz_%.c,%,$(wildcard tests/fuzz/fuzz_*.c))
FUZZ_SECONDS ?= 60
FUZZERS := $(addprefix $(BUILD)/tests/fuzz/fuzz_,$(TARGETS))
FUZZ_FLAGS := -O1 -g -fsanitize=address,undefined,fuzzer-no-link -fno-sanitize-recover=all
.PHONY: fuzz fuzzers

$(FUZZERS): %: %.o $(addprefix $(BUILD)/tests/fuzz/,driver.o player.o) $(BUILD)/core.a
	@$(LINK) -fsanitize=fuzzer

fuzzers: $(FUZZERS) $(BUILD)/stairwell

fuzz: | $(FIRST)
	@.ci/needs.sh check fuzz
	@$(MAKE) fuzzers BUILD=$(BUILD)/fuzz CC=clang CFLAGS='$(FUZZ_FLAGS)' LDFLAGS=-no-pie
	@tests/fuzz/run.sh $(BUILD)/fuzz $(FUZZ_SECONDS) $(TARGETS)

# Benchmark

BENCH_OBJECTS := $(patsubst %.c,$(BUILD)/%.o,$(wildcard tests/bench/*.c))
PEER_OBJECT := $(BUILD)/tests/bench/tcod_bsp.o
.PHONY: bench bench-needs

bench-needs: | $(FIRST)
	@.ci/needs.sh check bench

$(BENCH_OBJECTS): $(BUILD)/%.o: %.c $(BUILD)/flags | bench-needs
	@mkdir -p $(@D) && echo "CC $<"
	@$(CC) $(LANGUAGE) -Itests $(WARNINGS) $(CFLAGS) -MMD -MP -c -o $@ $<

$(BUILD)/tcod-bsp: $(PEER_OBJECT)
	@$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $$(pkg-config --libs libtcod)

$(BUILD)/bench: $(filter-out $(PEER_OBJECT),$(BENCH_OBJECTS)) $(BUILD)/tests/support/pty.o \
		$(BUILD)/core.a
	@$(LINK) $$(pkg-config --libs libtcod) -lm

bench: $(BUILD)/bench $(BUILD)/tcod-bsp $(BUILD)/stairwell
	@PATH="$(abspath $(BUILD)):$$PATH" $(BUILD)/bench $(ROWS)

# Other systems

# zig has each system's own headers. Only the benchmark is for Linux alone.
ZIG ?= zig
SYSTEMS ?= aarch64-macos x86_64-freebsd x86_64-linux-musl
CROSS := $(addprefix cross/,$(filter-out tests/bench/%,$(filter %.c,$(C_FILES))))
.PHONY: cross cross-headers $(CROSS)

cross: $(CROSS)
	@echo "No warnings for $(SYSTEMS)"

cross-headers: | $(FIRST)
	@.ci/needs.sh check build test
	@command -v $(ZIG) >/dev/null || { echo "Missing: zig. See ziglang.org" >&2; exit 1; }
	@tests/tools/copy-headers.sh $(BUILD)/cross $(CC) $(LANGUAGE) $(TEST_HEADERS)

$(CROSS): cross/%: cross-headers
	@echo "ZIG $*"
	@set -e; for system in $(SYSTEMS); do \
		$(ZIG) cc -target $$system $(DIALECT) -Itests -isystem $(BUILD)/cross $(WARNINGS) -Werror \
			-c -o $(BUILD)/cross/$(subst /,-,$*).o $*; \
	done

# Lint

TIDY := $(addprefix tidy/,$(filter %.c,$(C_FILES)))
STRICT := $(addprefix strict/,$(SOURCES))
.PHONY: lint-needs $(TIDY) $(STRICT)

lint-needs: | $(FIRST)
	@.ci/needs.sh check build test lint

lint: $(TIDY) $(STRICT)
	@clang-format --dry-run --Werror $(C_FILES)
	shellcheck $(SCRIPTS)
	tests/tools/folder-order.sh

$(TIDY): tidy/%: lint-needs
	@echo "TIDY $*"
	@clang-tidy --quiet $* -- $(LANGUAGE) $(TEST_HEADERS) -fno-caret-diagnostics

$(STRICT): strict/%: lint-needs
	@gcc $(LANGUAGE) $(WARNINGS) -Werror -O2 -S -o /dev/null $*
	@clang $(LANGUAGE) $(WARNINGS) -Werror -fsyntax-only $*

format:
	@clang-format -i $(C_FILES)

-include $(wildcard $(BUILD)/*/*/*.d)
