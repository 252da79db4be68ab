# Each fused subscript in each form, on containers and keys that stay in the fast path and ones that
# leave it. `c` and `k` are variables, `gc` and `gk` globals or cells, and `(c,)[0]` is on the stack.
class Logged(object):
    def __getitem__(self, key):
        return 4000
    def __setitem__(self, key, value):
        space['out'].append(value)
    def __contains__(self, key):
        return key == 1

containers = [
    '[1000, 0, 2 ** 63 - 1, True]', '[[300, 301], [], (302, 303), "ab"]', '(500, 0, 502)', '"abc"',
    '{0: 700, 1: 0, 301: 702}', '{-1: 800, "a": 801, (0, 1): 802, 1.0: 803, 2 ** 70: 804}',
    '{0, 1, 301}', '{"a", -1}', 'Logged()', 'None',
]
keys = ['0', '1', '-1', '2', '300', '-5', 'True', '"a"', '(0, 1)', '2 ** 70', '[]']
forms = [('c', 'k'), ('c', 'gk'), ('gc', 'k'), ('c', '1'), ('c', '"a"'), ('(c,)[0]', 'k'),
         ('(c,)[0]', '(k,)[0]'), ('(c,)[0]', '1'), ('(c,)[0]', 'gk'), ('"xyz"', 'k')]
statements = [
    'out.append(C[K])', 'r = C[K]; out.append(r)', 'out.append(1 if C[K] else 2)',
    'out.append(C[K][one])', 'out.append(C[K + 1])', 'out.append(C[K - one])',
    'out.append(C[one - K])', 'out.append(1 if K in C else 2)', 'out.append(1 if K not in C else 2)',
    'C[K] = one + 900', 'C[K] += 1', 'C[K] += one', 'C[K] *= one + 1',
]
wrappers = [
    'def run(c, k):\n    global gc, gk\n    gc, gk, one = c, k, 1\n%s',
    'def run(gc, gk):\n  def inner(c, k):\n    one = 1\n%s\n  inner(gc, gk)',
]
attempt = '    try: %s\n    except (TypeError, LookupError) as e: out.append(type(e).__name__)'
makers = [eval('lambda: ' + text) for text in containers]
for statement in statements:
    space = {'out': []}
    body = '\n'.join(attempt % statement.replace('C', c).replace('K', k) for c, k in forms)
    for wrapper in wrappers:
        exec(wrapper % body, space)
        for make in makers:
            for key in keys:
                container = make()
                space['run'](container, eval(key))
                if isinstance(container, (list, dict)):
                    space['out'].append(sorted(map(repr, getattr(container, 'values', lambda: container)())))
    check = 0
    for item in space['out']:
        text = repr(item)
        check = (check * 31 + len(text) + ord(text[len(text) // 2]) + ord(text[-2:][0])) % 1000003
    print('%s: %d %d' % (statement, len(space['out']), check))
    space.clear()


# A container that only the stack holds dies before its item is used.
class Noisy(list):
    def __del__(self):
        print('container gone')

class Flag(object):
    def __bool__(self):
        print('tested')
        return True
    __nonzero__ = __bool__

def temporary(i):
    if [Flag()][i - 1]:
        print([[1000 + i], Noisy()][i - 1][0])
    if [1000 + i, Noisy()][0]:
        print([[2000 + i], Noisy()][0][i - i])
temporary(1)


# One step meets instances that keep an attribute in different places, or not at all.
class Point(object):
    y = 'of the class'
    def __init__(self, names):
        for value, name in enumerate(names):
            setattr(self, name, 1000 + value)
    def moved(self, by=1):
        self.x = self.x + by
        return self.x

def visit(points):
    for point in points:
        try:
            print('%s %s %s' % (point.y, point.moved(), point.moved(5)))
        except AttributeError:
            print('no x')
points = [Point(names) for names in ('xy', 'yx', 'x', 'abcdefghijklmnopqrstxy', 'y', 'xy')]
visit(points)
del points[0].x, points[1].y
points[2].moved = lambda by=0: 'its own'
Point.y = property(lambda self: 'a property')
visit(points)

# Negative ints and pairs as keys, whose hashes are found in line.
table = {}
for n in (-1, -2, -300, 1 - 2 ** 61, -2 ** 61, 2 ** 61 - 2, 2 ** 61 - 1):
    table[n] = table[n, n] = table['a', n] = n
    print('%d %d %s' % (hash((n, 1)), table[float(n) if n == -300 else n], (n, n + 0) in table))
print(len(table))

# `get` with a constant default, on dicts and on things that only look like one.
class Defaulting(dict):
    def get(self, key, default):
        return 'overridden'

def fetch(sources):
    for source in sources:
        for key in (1, 1.0, -2, 'a', (1, 2), []):
            try:
                print('%s %s' % (source.get(key, 300), source.setdefault(key, 301)))
            except (TypeError, AttributeError) as error:
                print(type(error).__name__)
fetch([{1: 1000}, {'a': 1001, (1, 2): 1002}, Defaulting(), None, {}])
