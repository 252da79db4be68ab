# modes: script repl ipython
# Whether a folded result is looked up among the other constants.
a = 2000 + 1; b = 2001; print(a is b)
a = 2000 + 1; b = 2000 + 1; print(a is b)
a = 2 ** 12; b = 1 << 12; print(a is b)
a = 200 + 56; b = 256; print(a is b)
a = 1000 + 24; b = 1024; print(a is b)
a = 2000 + 0; b = 2000; print(a is b)
a = 2000 >> 0; b = 2000; print(a is b)
n = 2000; a = n + 1; b = 2001; print(a is b)
