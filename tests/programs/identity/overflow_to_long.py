# python: 2.7
# modes: script repl ipython
# An overflowing result is a long, and a long does not turn back by itself.
import sys
top = sys.maxint
bottom = -top - 1
print([top + 1, top + 1 - 1, int(top + 1 - 1), top * 2 // 2])
print([bottom, -bottom, abs(bottom), bottom // -1, bottom % -1, ~bottom])
print([-9223372036854775808, -(9223372036854775808), 9223372036854775807])
print([1 << 62, 1 << 63, 2 ** 62, 2 ** 63, (1 << 64) >> 64])
one = 1
print([(top + 1) - top is one, int((top + 1) - top) is one])
