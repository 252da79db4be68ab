# Fused tests, loops and takers, with values that move in and out of their fast paths.
def remainders(values, divisors):
    seen = []
    for a in values:
        for b in divisors:
            try:
                if a % b == 0: seen.append(1)
                if a % b != 1: seen.append(2)
                if not (a,)[0] % b: seen.append(3)
                if not (a,)[0] % (b,)[0] == 300: seen.append(4)
                if a & b: seen.append(5)
                if (a,)[0] & 1 == 1: seen.append(6)
                seen.append((a * b + 2 ** 64 - a) // b % 1009)
            except (ZeroDivisionError, TypeError) as error:
                seen.append(len(type(error).__name__))
    print('%d %d' % (len(seen), sum(i * int(value) for i, value in enumerate(seen))))
remainders([0, 7, 2 ** 64, 1300, -2 ** 130, -9, 2 ** 62, 3 ** 90, True, 2.5],
           [2, 1000, 2 ** 64, 0, -3, 10 ** 25, 2 ** 128, 7 ** 60, 1])

def orders(values):
    marks = ''
    for a in values:
        for b in values:
            marks += 'e' if a == b else 'n' if a != 'x' and a != 2 ** 64 else 'x'
    print(marks)
orders([1, 2 ** 64, 'x', 'xy', -2 ** 64, 1.0, None, 2 ** 64 + 0.0])

def pairs(source):
    try:
        for first, second in source:
            first, second = second, first
            print('%s %s' % (first, second))
    except (ValueError, TypeError) as error:
        print(type(error).__name__)
pairs(enumerate('ab', 2 ** 63 - 2))
pairs(enumerate([300, 301, 302], 255))
pairs(zip([1000, 1001], iter([5, 6, 7])))
pairs([(1, 2), [3, 4], 'xy', (1, 2, 3)])
pairs(pair for pair in [(1000, 2000), 5])
print([pair for pair in enumerate([300, 301, 302])])

# sum, any, all and list take items without stopping a generator, until one needs more than that.
def produce(items):
    for item in items:
        yield item
    print('produced')

class Odd(object):
    def __radd__(self, total):
        print('added to %d' % total)
        return next(source) + total
    def __bool__(self):
        print('asked after %s' % next(source))
        return False
    __nonzero__ = __bool__

for items in ([1000, 2000, True, 3], [2 ** 62, 2 ** 62, 5, 6], [1, 2.5, 3], [1, 2, Odd(), 400, 5]):
    source = produce(items)
    print('%d' % sum(source))
for items in ([0, False, 0], [0, 300, 7], [0, Odd(), 8, 0], [1, True, '', 9]):
    for judge in (any, all):
        source = produce(items)
        print('%s %d' % (judge(source), len(list(source))))

grown = [1]
grown.extend(len(grown) * 100 for _ in range(20))
print(grown)

def greedy():
    yield 1000
    try:
        sum(itself)
    except ValueError as error:
        print(error)
    yield 2000
    yield 1 // 0
itself = greedy()
try:
    sum(itself)
except ZeroDivisionError:
    print(list(itself))

def between(values):
    marks = ''
    for low in values:
        for x in values:
            marks += 'y' if low <= x + 0 < 1000 else 'n'
    print(marks)
between([0, 999, 1000, -3, 2.5, 2 ** 64])

def walk(*sources):
    for source in sources:
        seen = []
        for item in source:
            seen.append(item)
        print(len(seen))
walk((), (300, 301), 'abc', '', 'a\xe9b')

def defaulted(a, b=300, c=301):
    b += a
    return a, b, c
print([defaulted(1), defaulted(1, 2), defaulted(1, 2, 3), defaulted(1, c=4)])
print([True + True, True & True, 5 & True, True | 2, 1000 - False, True ** 2, True // 1])
print(['%.0f' % round(x) for x in (0.49999999999999994, 1.5, -3.5, 2.0 ** 60)])

def advance(a, b):
    try:
        for _ in range(3):
            a, b = b, a + b
        print('%s %s' % (a, b))
        while True:
            a, b = b, a % b
    except (ZeroDivisionError, TypeError) as error:
        print('%s %s' % (a, type(error).__name__))
for start in ((300, 450), (2 ** 62, 2 ** 61), (-3 ** 90, 6 ** 40), (1.5, 3), ('a', 'b')):
    advance(*start)
