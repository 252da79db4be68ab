# modes: script repl
# Who holds a literal: its pool, the syntax tree, and any name.
from sys import getrefcount
x = 5000
print(getrefcount(x))
print(getrefcount(6000))
y = 7000; z = 7000; print(getrefcount(y))
folded = 4000 + 4000; print(getrefcount(folded))
negative = -9000; print(getrefcount(negative))
pair = (1100, 1200); print(getrefcount(pair[0]))
keys = {1300: 1, 1400: 2}; print(getrefcount(min(keys)))
def f(default=1500):
    local = 1600
    computed = local + 1
    return getrefcount(default), getrefcount(local), getrefcount(computed), getrefcount(1700)
print(f())
print(getrefcount(eval("1800")))
print(eval("getrefcount(1900)"))
print(eval(compile("getrefcount(2000)", "text", "eval")))
exec("w = 2100; print(getrefcount(w))")
print(getrefcount(x + 1))
def g(): return 2200
shared = 2200
print(getrefcount(shared))
