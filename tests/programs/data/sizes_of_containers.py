# sys.getsizeof counts the spare room that CPython gives a container.
from sys import getsizeof

x = 5
print([getsizeof(items) for items in ([], [1], [1, 2], [1, 2, 3], [1, 2, 3, 4], [x, x, x], [1, 2, x])])
print([getsizeof([0] * n) for n in range(6)])
print([getsizeof(list(range(n))) for n in (1, 2, 3, 9, 10, 1000)])
print([getsizeof(list((0,) * n)) for n in (1, 2, 3, 9, 10)])
print([getsizeof([i for i in range(n)]) for n in (0, 1, 4, 5, 9, 17, 26, 1000, 5000)])
print([getsizeof(range(n)) for n in (0, 1, 1000)])
items = [x, x, x]
print([getsizeof(made) for made in (items[:], items[::2], items[:0], items + items, list())])
sizes = []
for n in range(30):
    items.insert(0, n) if n % 2 else items.append(n)
    sizes.append(getsizeof(items))
print(sizes)
items.sort()
items[1:3] = [0, 0]
print(getsizeof(items))

print(getsizeof({}))
seen = set()
sizes = [getsizeof(seen)]
for n in range(100):
    seen.add(n * 7)
    sizes.append(getsizeof(seen))
print([(n, size) for n, size in enumerate(sizes) if n == 0 or size != sizes[n - 1]])
print([getsizeof(made) for made in (set(seen), frozenset(seen), set(range(10)), {1, 2, 3}, frozenset())])
