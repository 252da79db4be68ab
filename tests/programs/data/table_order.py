# Sets, and Python 2's dicts, are iterated in the order of their hash tables.
seed = 1


def pick(count):
    global seed
    seed = (seed * 1103515245 + 12345) % 2 ** 31
    return (seed >> 8) % count


def some_keys():
    kinds = [lambda: pick(40), lambda: pick(600) - 300, lambda: pick(12) * 64, lambda: (pick(3), pick(3))]
    return [kinds[pick(4)]() for _ in range([0, 3, 6, 20, 45][pick(5)])]


def digest(items):
    total = 0
    for character in repr(list(items)):
        total = (total * 131 + ord(character)) % 1000003
    return total


operations = ["union", "intersection", "difference", "symmetric_difference"]
updates = ["update", "intersection_update", "difference_update", "symmetric_difference_update"]
for source in (list, set, dict.fromkeys):
    for operation, update in zip(operations, updates):
        results = []
        for _ in range(8):
            items = getattr(set(some_keys()), operation)(source(some_keys()))
            popped = [items.pop() for _ in range(min(len(items), 2))]
            getattr(items, update)(source(some_keys()))
            for key in some_keys():
                items.add(key)
            results.append(digest(popped + list(items.copy()) + [int(hash(frozenset(items)))]))
        print("%s %s" % (operation, results))

for _ in range(8):
    table, seen = {"one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6}, []
    for _ in range(6):
        for key in some_keys():
            table[key] = 0
        for key in some_keys():
            table.pop(key, None)
        seen.append(table.popitem())
        table.update(dict.fromkeys(some_keys()))
        seen += list(table) + list(table.copy())
    print(digest(seen))
print(dict(a=1, bc=2, k=3, i=4, q=5, zz=6, y=7))
print({3, 11, 19, 27, -1, 2 ** 64})
