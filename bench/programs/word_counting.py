# Counting in dicts and sets, with int and string keys.
try:
    range = xrange
except NameError:
    pass


def main(count):
    seed = 12345
    by_value = {}
    by_word = {}
    seen = set()
    words = ["w%d" % i for i in range(500)]
    for _ in range(count):
        seed = (seed * 1103515245 + 12345) & 0x7FFFFFFF
        value = seed % 5003
        by_value[value] = by_value.get(value, 0) + 1
        word = words[value % 500]
        if word in by_word:
            by_word[word] += 1
        else:
            by_word[word] = 1
        if seed >> 17 not in seen:
            seen.add(seed >> 17)
    return sum(k * v for k, v in by_value.items()) + max(by_word.values()) + len(seen)


print("%d" % main(1000000))
