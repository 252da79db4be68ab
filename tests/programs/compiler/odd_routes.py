# modes: script repl ipython
# Routes to a pool that a table of rules does not foresee.
from __future__ import division
print((10001 / 2 is 5000.5, 10000 // 2 is 5000, (lambda: 7 / 2)() is (lambda: 7 / 2)()))
uncached = 2 ** 40 - (2 ** 40 - 3); print((3 is int("3"), uncached is 3))
print(eval("(3, 2 ** 40 - (2 ** 40 - 3))[1] is int('3')"))
print((5000 >> 0 is 5000, 5000 << 0 is 5000, 5000 % 2 ** 70 is 5000, 2 ** 70 % 2 ** 71 is 2 ** 70))
print((-5000 is -5000, - -5000 is 5000, -+5000 is -5000, -5000 ** 1 is -5000, -0x1388 is -5000))
print((-9223372036854775808 is -9223372036854775808, 0 ** 200 is 0, 1 ** 200 is 1))
print((2 ** -1 is 0.5, 2 ** 64 is 2 ** 64, 3 ** 64 is 3 ** 64, 4 ** 43 is 4 ** 43, 0 << 999 is 0))
print((2 ** 63 * 2 ** 63 is 2 ** 63 * 2 ** 63, 2 ** 64 * 2 ** 63 is 2 ** 64 * 2 ** 63))
print(((5000 if uncached else 1) is 5000, (1 and 5000) + 1 is 5001, (0 or 5000) + 1 is 5001))
print(((5000 if 1 else 3) + 1 is 5001, 1 + (5000 if 1 else 3) is 5001, (1 < 2) + 5000 is 5001))
print(((1, 5000)[True] is 5000, "abc"[0] is "a", (5000,)[0] + 1 is 5001, (5000, 1)[0:1][0] is 5000))
first = (5000, 1); second = (5000, 1); keys = {5000: 0, 1: 0}; print(max(keys) is first[0])
keys = {6000: 0, 1: 0}; later = (6000, 1); print((max(keys) is later[0], later[0] is 6000))
pair = (lambda: 7000), (lambda: 7000), (lambda: 7000 + 0), (lambda x=1: 7000), (lambda x=2: 7000)
print([pair[0]() is other() for other in pair] + [pair[3]() is pair[4]()])
nested = (lambda: lambda: 8000), (lambda: lambda: 8000); print(nested[0]()() is nested[1]()())
closed = [(lambda: (n, 9000), lambda: (n, 9000)) for n in (1,)][0]
print(closed[0]()[1] is closed[1]()[1])
sets = {9100 for n in (1,)}, {9100 for n in (1,)}, [9100 for n in (1,)], [9100 for n in (1,)]
print((min(sets[0]) is min(sets[1]), sets[2][0] is sets[3][0]))
def twice():
    return 9200 + 1, 1 + 2 * 9200, (9200, 1), (1, 9200 + 1), -(9200), +9200, [9200, 1][0], ~9200
print([left is right for left, right in zip(twice(), twice())])
def defaults(a=9300, b=9300, c=(9300, 1), d=9299 + 1):
    return a is b, a is c[0], a is d, a is 9300
print(defaults())
class Holder(object):
    a = 9400; b, c = 9400, 9400
    def method(self, d=9400):
        return self.a is d, self.a is 9400, self.b is self.c
print(Holder().method())
for left, right in (9500, 9500), [9500, 9500]:
    print((left is right, left is 9500))
if 0:
    unused = (9600, 1)
print((9600, 1)[uncached - 3] is 9600)
