# Indexing, joining and changing lists and tuples.
# Each line is statements and a last expression, with " => " between them.


class I(object):
    def __init__(self, value):
        self.value = value

    def __index__(self):
        return self.value


inf, nan = float("inf"), float("nan")
CASES = r"""
[1][2]
[1]['a']
[1][1.0]
(1,)[10 ** 30]
(1,)[None]
'a'[1]
'a'['x']
u'a'[1.0]
b'a'[3]
b'a'['x']
[1][1.0:]
[1][::0]
[1] + (1,)
(1,) + [1]
'a' + 1
1 + 'a'
u'a' + 1
b'a' + 1
b'a' + 'a'
'a' + b'a'
[1] * 1.5
1.5 * 'a'
'a' * 'a'
[1] * 10 ** 30
[1, 2] * I(2), I(2) * 'ab', [1, 2, 3][I(1)], [1, 2, 3][I(1):]
[1, 2].index(3)
(1, 2).index(3)
[1, 2].index(2, None)
[1, 2, 1].index(1, -2), [1, 2, 1].count(1)
[].pop()
[1].pop(3)
[1].pop('a')
[1].pop(1.0)
[1].pop(10 ** 30)
[1].remove(3)
[1].insert('a', 1)
l = [1] => l[3] = 1 => l
l = [1] => del l[3] => l
l = [1] => l['a'] = 1 => l
l = [1] => l[:] = 1 => l
l = [1] => l[::2] = 1 => l
l = [1] => l += 1 => l
l = [1] => l += 'ab'; l *= 2; l.extend(l) => l
l = [1] => l *= 1.0 => l
[].append()
[].sort(foo=1)
sorted([1, 'a', None, 2.5, (1,), [2]])
sorted([3, 1, 2], cmp=lambda a, b: b - a)
sorted([3, 1, 2], cmp=lambda a, b: 1.0)
sorted([3, 1, 2], cmp=lambda a, b: 10 ** 30 * (a - b))
sorted([3, 1, 2], lambda a, b: b - a)
sorted([3, 1, nan, 2, 0])
l = [3, 1, 2] => l.sort(key=lambda v: l.append(1) or v)
list(1)
tuple('ab'), list({1: 2}), tuple(), list()
(1, 2) < (1, 'a')
[1] < (1,)
[nan] == [nan], (1, 2) < (1, 2, 3), [2] > [1, 5], [] <= []
sorted([(1, 'a'), (1, 2)] + [(i, 0) for i in range(2, 70)])[:3]
sorted([(i % 3, -i) for i in range(100)], reverse=True)[30:36]
sorted([(i % 3, -i) for i in range(100)] + [()])[:2]
"""
for case in CASES.strip().split("\n"):
    names, parts = dict(globals()), case.split(" => ")
    try:
        eval(compile("\n".join(parts[:-1]) + "\n", "case", "exec"), names)
        print(repr(eval(parts[-1], names)))
    except Exception as error:
        print("%s: %s" % (type(error).__name__, error))
    names.clear()
