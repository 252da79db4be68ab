# Operators bind and associate as in CPython.
print([-2 ** 2, 2 ** -1, 2 ** 3 ** 2, -2 ** -2 * 4, ~1 + 1, - -1, 10 - 3 - 2, 100 // 7 % 4 * 3])
print([1 + 2 << 3, 1 << 2 + 3, 1 | 2 ^ 3 & 4, 6 & 3 << 1, 1 | 2 == 3, -7 .bit_length(), -[3][0]])
print([not 1 == 2, not 1 in [2], not 1 not in [1], not 0 and 0, not (0 and 0), 1 or 0 and 0])
print([1 < 2 < 3, (3 > 2) > 1, 3 > 2 > 1, 1 is not None, 1 is (not None), 1 in [1] in [[1]]])
print([1 if 0 else 2 if 0 else 3, (lambda: 1 if 0 else 2)(), 0 or 1 if 0 else 2, 1if 1 else 2])
print([x for x in range(9) if x % 2 if x % 3 for y in (1, 2)])
a = b = 1,
c, = a
(d, [e, f]), g = (1, (2, 3)), 4
print([a, b, c, d, e, f, g, (), (1), [1, ], {1: 2, }, {1, }])
s = list(range(6))
print([s[1:], s[:2], s[::2], s[::-1], s[1:5:2], s[:], {(1, 2): 3}[1, 2], {(1,): 4}[1,]])
if a: c = 5; d = 6;
else: c = 0
total = 1 + \
    2 + (3 +  # a comment
  4)
print([c, d, total])


def twice(function):
    return lambda *values, **named: 2 * function(*values, **named)


@twice
@twice
def add(x, y=10, *rest, **named):
	# a comment that is indented otherwise

    return x + y + sum(rest) + len(named)


print([add(1), add(1, y=2), add(*[1, 2, 3]), add(1, **{'z': 0}), sum(n for n in (1, 2))])
