# Sorting is stable on each of its paths: short lists, merged runs, and ints by radix.
def in_order(items, key, reverse):
    keys = [key(value) for _, value in items]
    return all(
        (first[0] < second[0]) if a == b else (a > b) == reverse
        for a, b, first, second in zip(keys, keys[1:], items, items[1:])
    )


keys = [lambda v: v, lambda v: v % 5 - 2, lambda v: v * 2 ** 43, lambda v: v << 70, float, str, lambda v: (v % 3, v % 7)]
for count in (0, 1, 2, 9, 63, 64, 300):
    items = list(enumerate((i * i * 7919) % 2000003 - 1000000 for i in range(count)))
    for reverse in (False, True):
        results = [sorted(items, key=lambda item: key(item[1]), reverse=reverse) for key in keys]
        assert all(in_order(result, key, reverse) and sorted(result) == items for result, key in zip(results, keys))
        print([result[count // 2][0] for result in results if result])
