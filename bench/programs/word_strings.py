# Ints to text and back: palindromes, digit sums and formatted rows.
try:
    range = xrange
except NameError:
    pass


def main(count):
    total = 0
    rows = []
    for n in range(count):
        text = str(n * 7)
        if text == text[::-1]:
            total += int(text)
        total += sum(map(int, text)) + bin(n).count("1")
        rows.append("%6d %s %x" % (n, text, n))
        if len(rows) == 100:
            total += len("{0}:{1:>8}".format(n, "\n".join(rows).count("7")))
            rows = []
    return total


print("%d" % main(250000))
