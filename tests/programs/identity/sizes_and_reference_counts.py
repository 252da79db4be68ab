# modes: script repl
# In the REPL an echoed value is also held by `_`.
import sys
print([sys.getsizeof(n) for n in (0, 1, 2 ** 30 - 1, 2 ** 30, 2 ** 60, 2 ** 90)])
x = int('5000')
print(sys.getrefcount(x))
held = [x, x]
print(sys.getrefcount(x))
del held
x
print(sys.getrefcount(x))
0
print(sys.getrefcount(x))
small = 100
before = sys.getrefcount(small); other = small; print(sys.getrefcount(small) - before)
