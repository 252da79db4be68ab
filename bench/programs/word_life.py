# Conway's Life on a set of pairs, with neighbours counted in a dict.
try:
    range = xrange
except NameError:
    pass


def step(cells):
    counts = {}
    for x, y in cells:
        for dx in (-1, 0, 1):
            for dy in (-1, 0, 1):
                if dx or dy:
                    key = (x + dx, y + dy)
                    counts[key] = counts.get(key, 0) + 1
    return set(c for c, n in counts.items() if n == 3 or (n == 2 and c in cells))


cells = set([(1, 0), (2, 0), (0, 1), (1, 1), (1, 2)])
for _ in range(900):
    cells = step(cells)
print("%d" % len(cells))
