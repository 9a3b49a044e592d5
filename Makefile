# make          build build/stairwell      make test     run the tests
# make play     build it and play          make lint     check style, warnings and folder order
# make deps     install what is missing    make format   format the code
# make bench    measure speed beside libtcod and NetHack; ROWS='bsp sight' runs only those groups

VERSION := 0.1.0
BUILD ?= build
CFLAGS ?= -O3

# Use every core unless the caller says otherwise: a -j on the command line wins.
ifeq ($(MAKELEVEL),0)
MAKEFLAGS += -j$(shell getconf _NPROCESSORS_ONLN)
endif
MAKEFLAGS += --no-builtin-rules --no-print-directory
.DELETE_ON_ERROR:
.PHONY: all play test deps lint format clean FORCE

LIBRARIES := ncursesw inih jansson
WARNINGS := -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wstrict-prototypes \
	-Wmissing-prototypes -Wold-style-definition -Wwrite-strings -Wcast-qual -Wformat=2 -Wundef -Wvla
# pkg-config runs in the recipes, so that it sees what `make deps` has just installed.
LANGUAGE = -std=c11 -D_XOPEN_SOURCE=700 -D_DEFAULT_SOURCE -D_FILE_OFFSET_BITS=64 -pthread \
	-Iinclude -DVERSION='"$(VERSION)"' $$(pkg-config --cflags-only-I $(LIBRARIES)) $(CPPFLAGS)
LINK = $(CC) $(CFLAGS) $(LDFLAGS) -pthread -o $@ $^ $$(pkg-config --libs $(LIBRARIES)) $(LDLIBS)

SOURCES := $(wildcard src/*/*.c)
CORE_OBJECTS := $(patsubst %.c,$(BUILD)/%.o,$(filter-out src/cli/%,$(SOURCES))) $(BUILD)/builtin.o
CLI_OBJECTS := $(patsubst %.c,$(BUILD)/%.o,$(wildcard src/cli/*.c))
SUPPORT_OBJECTS := $(patsubst %.c,$(BUILD)/%.o,$(wildcard tests/support/*.c))
TESTS := $(patsubst %.c,$(BUILD)/%,$(wildcard tests/*/test_*.c))
C_FILES := $(wildcard include/*/*.h src/*/*.[ch] tests/*/*.[ch])
SCRIPTS := .ci/run $(wildcard .ci/*.sh tests/*/*.sh)

# With several goals, `clean` and `deps` finish before the others begin.
FIRST := $(filter clean deps,$(MAKECMDGOALS))

all: $(BUILD)/stairwell

play: $(BUILD)/stairwell
	@$(BUILD)/stairwell

deps:
	@.ci/needs.sh install build $(if $(filter play all install,$(MAKECMDGOALS)),,test) \
		$(filter lint bench,$(MAKECMDGOALS))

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

# Tests

.PHONY: test-needs
test-needs: | $(FIRST)
	@.ci/needs.sh check test

# The tests' own code is not worth the time that optimising it takes.
$(BUILD)/tests/%.o: tests/%.c $(BUILD)/flags | test-needs
	@mkdir -p $(@D) && echo "CC $<"
	@$(CC) $(LANGUAGE) -Itests $(WARNINGS) $(CFLAGS) -O0 -MMD -MP -c -o $@ $<

$(BUILD)/support.a: $(SUPPORT_OBJECTS)
	@rm -f $@ && $(AR) rcs $@ $^

$(TESTS): %: %.o $(BUILD)/support.a $(BUILD)/core.a
	@$(LINK) $$(pkg-config --libs cmocka)

test: $(TESTS) $(BUILD)/stairwell
	@STAIRWELL=$(abspath $(BUILD)/stairwell) tests/tools/run.sh $(TESTS)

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
	@$(MAKE) fuzzers BUILD=$(BUILD)/fuzz CC=clang CFLAGS='$(FUZZ_FLAGS)'
	@tests/fuzz/run.sh $(BUILD)/fuzz $(FUZZ_SECONDS) $(TARGETS)

# Benchmark

BENCH_OBJECTS := $(patsubst %.c,$(BUILD)/%.o,$(wildcard tests/bench/*.c))
PEER_OBJECT := $(BUILD)/tests/bench/tcod_bsp.o
.PHONY: bench bench-needs

bench-needs: | $(FIRST)
	@.ci/needs.sh check bench

$(BUILD)/tests/bench/%.o: LANGUAGE += -D_GNU_SOURCE
tidy/tests/bench/%: LANGUAGE += -D_GNU_SOURCE

$(BENCH_OBJECTS): $(BUILD)/%.o: %.c $(BUILD)/flags | bench-needs
	@mkdir -p $(@D) && echo "CC $<"
	@$(CC) $(LANGUAGE) $(WARNINGS) $(CFLAGS) -MMD -MP -c -o $@ $<

$(BUILD)/tcod-bsp: $(PEER_OBJECT)
	@$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $$(pkg-config --libs libtcod)

$(BUILD)/bench: $(filter-out $(PEER_OBJECT),$(BENCH_OBJECTS)) $(BUILD)/core.a
	@$(LINK) $$(pkg-config --libs libtcod) -lm

bench: $(BUILD)/bench $(BUILD)/tcod-bsp $(BUILD)/stairwell
	@PATH="$(abspath $(BUILD)):$$PATH" $(BUILD)/bench $(ROWS)

# Lint

TIDY := $(addprefix tidy/,$(filter %.c,$(C_FILES)))
STRICT := $(addprefix strict/,$(SOURCES))
.PHONY: lint-needs $(TIDY) $(STRICT)

lint-needs: | $(FIRST)
	@.ci/needs.sh check build test lint

lint: $(TIDY) $(STRICT)
	clang-format --dry-run --Werror $(C_FILES)
	shellcheck $(SCRIPTS)
	tests/tools/folder-order.sh

$(TIDY): tidy/%: lint-needs
	@echo "TIDY $*"
	@clang-tidy --quiet $* -- $(LANGUAGE) -Itests -fno-caret-diagnostics

$(STRICT): strict/%: lint-needs
	@gcc $(LANGUAGE) $(WARNINGS) -Werror -O2 -S -o /dev/null $*
	@clang $(LANGUAGE) $(WARNINGS) -Werror -fsyntax-only $*

format:
	@clang-format -i $(C_FILES)

-include $(wildcard $(BUILD)/*/*/*.d)
