# python: 2.7
# modes: script repl ipython
# A long is pooled like any literal but has no small-value cache.
a = 1L; b = 1L; c = 1
print([a is b, a is c, a == c])
d = 1L
print(a is d)
print([long(c) is long(c), a + 0 is a + 0, a - a is a - a])
print([long(a) is a, +a is a, int(a) is c])
print([a, c, a + c, a // a])
