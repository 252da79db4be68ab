# Signed fixed-point series with 40 decimals, and binomial sums.
try:
    range = xrange
except NameError:
    pass

ONE = 10 ** 40


def cosine(x):
    total = term = ONE
    k = 0
    while abs(term) > 1:
        k += 2
        term = -term * x // ONE * x // ONE // (k * (k - 1))
        total += term
    return total


def pascal(rows):
    row = [1]
    for _ in range(rows):
        row = [a + b for a, b in zip([0] + row, row + [0])]
    return row[rows // 2]


total = sum(cosine(ONE * n // 7000) for n in range(15000))
print("%d" % (total + sum(pascal(160) for _ in range(40))))
