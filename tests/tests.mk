# The targets that test, check, fuzz and time intvm. docs/testing.md describes them.

LIBRARY_OBJECTS := $(filter-out $(BUILD)/cli/main.o,$(OBJECTS))
TEST_SOURCES := $(wildcard tests/harness/*.c tests/unit/*.c)
TEST_OBJECTS := $(TEST_SOURCES:%.c=$(BUILD)/%.o)

.PHONY: test test-browser test-install test-live bench bench-scaling

test: $(BUILD)/intvm $(BUILD)/run-tests
	@INTVM=$(BUILD)/intvm $(BUILD)/run-tests $(ONLY)

# The shell asks pkg-config, so that it is asked after `make setup` has installed it.
$(BUILD)/run-tests: $(TEST_OBJECTS) $(LIBRARY_OBJECTS)
	$(LINK) $$(pkg-config --libs check) -lutil

test-browser: $(BUILD)/intvm
	INTVM=$(BUILD)/intvm node --test tests/browser/*.test.mjs

test-install: $(BUILD)/intvm
	+tests/install.sh $(BUILD)

test-live: $(BUILD)/intvm
	PYTHONS='$(PYTHONS)' tests/tools/live.py --intvm $< --keep $(BUILD)/live $(LIVE_OPTIONS)

bench: $(BUILD)/intvm
	bench/run.py --intvm $< $(BENCH_OPTIONS) $(PYTHONS)
	bench/reports.py --intvm $< $(PYTHONS)

bench-scaling: $(BUILD)/intvm
	tests/tools/scaling.py --intvm $< $(BENCH_OPTIONS)

# Two more builds, each in a folder of its own: one under AddressSanitizer and
# UndefinedBehaviorSanitizer, and one that also tells libFuzzer which branches were taken.

SANITIZERS = -O1 -g -fno-omit-frame-pointer -fsanitize=address,undefined -fno-sanitize-recover=all
clang_build = $(MAKE) --no-print-directory BUILD=$(BUILD)/$1 CC=clang CFLAGS='$(SANITIZERS) $2'
FUZZ_SECONDS = 60

.PHONY: sanitized test-sanitized fuzz-vm fuzz-front-end

sanitized: | $(SETUP)
	+@$(call clang_build,sanitized) all

test-sanitized: sanitized
	+@$(call clang_build,sanitized) test

fuzz-vm: sanitized
	tests/fuzz/programs.py --intvm $(BUILD)/sanitized/intvm --keep $(BUILD)/fuzz \
	    --seconds $(FUZZ_SECONDS) $(FUZZ_OPTIONS)

fuzz-front-end: | $(SETUP)
	+@$(call clang_build,fuzz,-fsanitize=fuzzer-no-link) $(BUILD)/fuzz/front-end
	tests/fuzz/front-end.sh $(BUILD)/fuzz $(FUZZ_SECONDS) $(FUZZ_OPTIONS)

$(BUILD)/front-end: $(BUILD)/tests/fuzz/front_end.o $(LIBRARY_OBJECTS)
	$(LINK) -fsanitize=fuzzer

# Static checks.

CHECKED_SOURCES := $(SOURCES) $(TEST_SOURCES) $(wildcard tests/fuzz/*.c)
HEADERS := $(wildcard $(addsuffix *.h,$(sort $(dir $(CHECKED_SOURCES)))) vm/fused/*.inc)
TIDY_GOALS := $(CHECKED_SOURCES:%=tidy/%)

.PHONY: check-format check-tidy check-scripts $(TIDY_GOALS)

check-format:
	clang-format --dry-run -Werror $(CHECKED_SOURCES) $(HEADERS)

check-tidy: $(TIDY_GOALS)
$(TIDY_GOALS): tidy/%: $(BUILD)/parser/grammar.h
	clang-tidy --quiet $* -- $(LANGUAGE) -fno-caret-diagnostics

check-scripts:
	shellcheck .ci/run packaging/build-deb packaging/install-packages packaging/intvm.bash \
	    tests/*.sh tests/fuzz/*.sh
	mypy --strict --cache-dir $(BUILD)/mypy tests/tools tests/fuzz/*.py bench/*.py
