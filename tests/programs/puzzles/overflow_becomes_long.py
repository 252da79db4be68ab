# python: 2.7
# modes: script repl ipython
import sys

top = sys.maxint
print type(top), type(top + 1)
print top + 1, repr(top + 1)
print repr(top + 1 - 1), repr(int(top + 1 - 1))
print type(8), type(8L), 8 == 8L, 8 is 8L
print 6L + 7L
