# The extended form of Euclid's algorithm on 127 bits, whose factors change sign.
try:
    range = xrange
except NameError:
    pass


def egcd(a, b):
    x0, x1 = 1, 0
    while b:
        q = a // b
        a, b = b, a - q * b
        x0, x1 = x1, x0 - q * x1
    return x0


def main(n):
    p = 2 ** 127 - 1
    x = 3 ** 70
    for i in range(n):
        x = (egcd(x + i, p) * 7 + 1) % p
    return x


print("%d" % main(12000))
