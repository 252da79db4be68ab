BUILD ?= build
CFLAGS ?= -O2 -g
FLAGS = -std=gnu11 -D_GNU_SOURCE -Wall -Wextra -I. -I$(BUILD) -MMD -MP
LDLIBS = -lgmp -lreadline -ljansson -lm
SOURCES = $(wildcard $(addsuffix /*.c,lexer parser compiler objects vm explain cli))
OBJECTS = $(SOURCES:%.c=$(BUILD)/%.o)

$(BUILD)/intvm: $(OBJECTS)
	$(CC) $(CFLAGS) -o $@ $^ $(LDLIBS)

$(BUILD)/%.o: %.c
	@mkdir -p $(@D)
	$(CC) $(FLAGS) $(CFLAGS) -c -o $@ $<

-include $(OBJECTS:.o=.d)
