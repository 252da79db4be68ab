# `make` builds build/intvm; `make setup demo` and `make setup test` also work on a new machine.
# The targets for testing are in tests/tests.mk, and those for installing in packaging/install.mk.

BUILD ?= build
CFLAGS ?= -O2 -g
PACKAGES = gcc libc6-dev re2c bison pkg-config check libgmp-dev libreadline-dev libjansson-dev

LANGUAGE = -std=gnu11 -D_GNU_SOURCE -I. -I$(BUILD) -Wall -Wextra

# Code at a fixed address dispatches faster. `make PIE=yes` leaves the choice to the compiler.
PIE =
COMPILE = $(CC) $(LANGUAGE) $(TUNING) $(if $(PIE),,-fno-pie) $(CPPFLAGS) $(CFLAGS) \
          -MMD -MP -c -o $@ $<
LINK = $(CC) $(if $(PIE),,-no-pie) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(LIBRARIES) $(LDLIBS)

# Loading the shared libraries takes over a quarter of a short run, so their archives are linked in
# where the system has them all. `make STATIC=` links the shared ones.
STATIC = gmp readline tinfo jansson
ARCHIVES = $(foreach name,$(STATIC),$(shell $(CC) -print-file-name=lib$(name).a))
SHARED = -lgmp -lreadline -ljansson
LIBRARIES = $(if $(filter-out /%,$(ARCHIVES)),$(SHARED),$(or $(ARCHIVES),$(SHARED))) -lm

# Keeps the options that this compiler knows on this processor.
accepted = $(foreach option,$1,$(shell $(CC) -Werror $(option) -fsyntax-only -xc /dev/null \
                                       2>/dev/null && echo $(option)))

# gcc 12 can overlook that a cloned function writes to a static variable, and make it read-only.
TUNING = $(call accepted,-fno-ipa-reference-addressable)

SOURCES := $(wildcard $(addsuffix /*.c,lexer parser compiler objects vm explain explain/* cli))
GENERATED := $(patsubst %.re,$(BUILD)/%.c,$(wildcard lexer/*.re)) $(BUILD)/parser/grammar.c
OBJECTS := $(SOURCES:%.c=$(BUILD)/%.o) $(GENERATED:.c=.o) $(BUILD)/vm/loop-watched.o

# When `setup` is among the goals, everything else waits for it, under -j too.
SETUP := $(filter setup,$(MAKECMDGOALS))

.PHONY: all setup demo clean
.DELETE_ON_ERROR:
.SUFFIXES:

all: $(BUILD)/intvm

setup:
	@packaging/install-packages $(PACKAGES)

demo: $(BUILD)/intvm
	$(BUILD)/intvm --compare examples/puzzle.py

clean:
	rm -rf $(BUILD)

$(BUILD)/intvm: $(OBJECTS)
	$(LINK)

$(BUILD)/%.o: %.c Makefile | $(SETUP)
	@mkdir -p $(@D)
	$(COMPILE)

$(GENERATED:.c=.o): %.o: %.c Makefile
	$(COMPILE)

$(BUILD)/lexer/%.c: lexer/%.re | $(SETUP)
	@mkdir -p $(@D)
	re2c -W -Werror -o $@ $<

$(BUILD)/parser/%.c $(BUILD)/parser/%.h: parser/%.y | $(SETUP)
	@mkdir -p $(@D)
	bison -Wall -Werror --defines=$(@D)/$*.h -o $(@D)/$*.c $<

$(filter $(BUILD)/parser/%,$(OBJECTS)): | $(BUILD)/parser/grammar.h

# The page's files are embedded by the assembler, whose inputs the compiler does not list.
PAGE_FILES := $(wildcard $(addprefix explain/page/*.,html css js))
$(filter $(BUILD)/explain/page%,$(OBJECTS)): $(PAGE_FILES)

# The dispatch loop is built twice: plain, and with the calls that observers need.
$(BUILD)/vm/loop-watched.o: vm/loop.c Makefile | $(SETUP)
	@mkdir -p $(@D)
	$(COMPILE) -DWATCHED

# Left alone, gcc merges the jumps that end each instruction, and they are then mispredicted.
LOOPS = $(BUILD)/vm/loop.o $(BUILD)/vm/loop-watched.o
$(LOOPS): TUNING += $(call accepted,-fno-gcse -fno-crossjumping -fno-tree-vectorize \
                                    -fcf-protection=none -fno-stack-protector)

# With a sanitizer's checks in it, the loop takes a minute to optimise.
ifneq ($(filter -fsanitize=%,$(CFLAGS)),)
$(LOOPS): override CFLAGS += -O0
endif

include tests/tests.mk packaging/install.mk
-include $(wildcard $(BUILD)/*/*.d $(BUILD)/explain/*/*.d $(BUILD)/tests/*/*.d)
