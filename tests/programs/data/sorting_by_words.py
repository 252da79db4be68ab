# Keys that are strs, or start with one, are first compared by their leading bytes alone.
seed = 1


def below(limit):
    global seed
    seed = (seed * 1103515245 + 12345) % 2 ** 31
    return int(seed // 65536 % limit)


def text(longest):
    return "aaaaaaaa"[:below(longest)] + "".join("\0a\xe9b"[below(4)] for _ in range(below(3)))


def by_insertion(items, key):
    done = []
    for item in items:
        done.insert(len([other for other in done if not key(item) < key(other)]), item)
    return done


KEYS = [lambda item: item[0], lambda item: item[1], lambda item: item[2], lambda item: item[:2],
        lambda item: (item[2], item[1]), lambda item: item[2] * 2 ** 61, lambda item: (item[1],)[:item[2]]]
for count in (0, 1, 2, 5, 31, 32, 63, 64, 150):
    items = [(text(3), text(9), below(8) - 4, n) for n in range(count)]
    print([sorted(items, key=key) == by_insertion(items, key) and
           sorted(items, key=key, reverse=True) == by_insertion(items[::-1], key)[::-1] for key in KEYS])
print("".join(sorted("the quick brown fox")))

big = 2 ** 63 - 1
print([sum(items) for items in ([], [big, 1], [big, 1, -2], [-big, -1], [1, 2.5], [True, 1])])
first, second = int("5000"), int("5000")
print([min([first, second]) is first, max([1, first, second]) is first, max(first, second) is first,
       max([first, 5000.0]) is first, min(2, 1.0, 1)])
