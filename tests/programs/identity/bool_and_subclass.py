# modes: script repl ipython
# True and instances of an int subclass are never the cached int; results are.
one = 1
yes = one == 1
print([yes is True, yes is one, +yes is one, int(yes) is one, yes * 1 is one])
print([(yes & yes) is True, (yes & one) is one])

class Count(int):
    pass

c = Count(1)
print([c is one, c is Count(1), c == one])
print([+c is one, int(c) is one, c + 0 is one, c.real is one])
big = Count(5000)
print([+big is big, int(big) is int(big), max(big, 5000) is big])
