# modes: script repl ipython
# 3.7 does not look up the items of a constant tuple in the pool.
a, b = 257, 257
print(a is b)
a, b = 2000, 2000
print(a is b)
a, b = [2000, 2000]
print(a is b)
a, b = 2000, 2000; c = 2000
print(a is c)
a, b, c = 2000, 2000, c
print(a is b)
a, b = 1999 + 1, 1999 + 1
print(a is b)
a, b = -6, -6
print(a is b)
