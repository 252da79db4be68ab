# Slices, and ranges of any size.
# Each line is statements and a last expression, with " => " between them.
import sys


class I(object):
    def __init__(self, value):
        self.value = value

    def __index__(self):
        return self.value


CASES = r"""
slice(1), slice(1, 2), slice(1, 2, 3) == slice(1, 2, 3), slice(1) < slice(2)
slice()
slice(1, 2, 3, 4)
slice(1).indices('a')
slice('a').indices(3)
range(1, 2, 3, 4)
range(1.0)
range(1.0, 2)
range(1, 2, 1.0)
range('a')
range(1, 2, 0)
range(x=1)
range(True), range(I(3)), range(0, 10, 3), range(5, 0)
range(10 ** 20, 10 ** 20 + 3)
range(0, 3, 10 ** 20)
range(10 ** 20)
len(range(10 ** 20))
len(range(-2 ** 63, 2 ** 63 - 1))
list(range(10 ** 20))
range(10 ** 20)[-1], 10 ** 19 in range(0, 10 ** 20, 10), range(10 ** 20).index(10 ** 19), bool(range(10 ** 20))
range(3)[3]
range(3)['a']
range(3)[10 ** 30]
range(3).index(5)
range(3).index('a')
range(3).index(1.0), range(3).count(2), 1.0 in range(3), True in range(3), -1 in range(0, -5, -1), 2 in range(1, 9, 2)
range(0) == range(2, 2), range(1, 2, 5) == range(1, 3, 7), range(3) == [0, 1, 2], range(3) != range(4), hash(range(1, 10, 2))
range(3) < range(4)
range(3) + range(4)
range(3) * 2
list(reversed(range(10 ** 20, 10 ** 20 + 7, 3))), list(reversed(range(0))), list(range(2 ** 63 - 2, 2 ** 63 + 1)), list(range(2 ** 63 - 3, 2 ** 63 - 1, 5))
range(1, 5, 2).start, range(5).stop, range(5).step
xrange(5), xrange(1, 5), xrange(1, 6, 2), xrange(5, 1), xrange(0, sys.maxint, 7), xrange(5, 0, -2)
xrange()
xrange(1.0)
xrange('a')
xrange(10 ** 20)
xrange(1, 2, 0)
xrange(-sys.maxint, sys.maxint)
xrange(3)[3]
xrange(3)[1:]
xrange(3)[-1], 2 in xrange(3), xrange(3) == xrange(3), len(xrange(3))
"""
for case in CASES.strip().split("\n"):
    names, parts = dict(globals()), case.split(" => ")
    try:
        eval(compile("\n".join(parts[:-1]) + "\n", "case", "exec"), names)
        print(repr(eval(parts[-1], names)))
    except Exception as error:
        print("%s: %s" % (type(error).__name__, error))
    names.clear()
