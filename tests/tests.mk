# The targets that test intvm. docs/testing.md describes them.

LIBRARY_OBJECTS := $(filter-out $(BUILD)/cli/main.o,$(OBJECTS))
TEST_OBJECTS := $(patsubst %.c,$(BUILD)/%.o,$(wildcard tests/harness/*.c tests/unit/*.c))

.PHONY: test

test: $(BUILD)/intvm $(BUILD)/run-tests
	@INTVM=$(BUILD)/intvm $(BUILD)/run-tests $(ONLY)

# The shell asks pkg-config, so that it is asked after `make setup` has installed it.
$(BUILD)/run-tests: $(TEST_OBJECTS) $(LIBRARY_OBJECTS)
	$(LINK) $$(pkg-config --libs check) -lutil

# The same tests, on a second build under AddressSanitizer and UndefinedBehaviorSanitizer.
SANITIZERS = -O1 -g -fno-omit-frame-pointer -fsanitize=address,undefined -fno-sanitize-recover=all
SANITIZED = $(MAKE) --no-print-directory BUILD=$(BUILD)/sanitized CC=clang CFLAGS='$(SANITIZERS)'

.PHONY: sanitized test-sanitized test-browser

sanitized: | $(SETUP)
	+@$(SANITIZED) all $(BUILD)/sanitized/run-tests

test-sanitized: | $(SETUP)
	+@$(SANITIZED) test

test-browser: $(BUILD)/intvm
	INTVM=$(BUILD)/intvm node --test tests/browser/
