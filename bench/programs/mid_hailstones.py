# Hailstone sequences that fall from 150 bits.
try:
    range = xrange
except NameError:
    pass


def steps(n):
    c = 0
    while n != 1:
        if n % 2 == 0:
            n = n // 2
        else:
            n = 3 * n + 1
        c += 1
    return c


print("%d" % sum(steps(2 ** 150 + 3 ** 60 * i + 1) for i in range(1500)))
