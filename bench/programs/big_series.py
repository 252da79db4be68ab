# Constants to thousands of digits: e by binary splitting, pi by Machin, a root by Newton.
try:
    range = xrange
except NameError:
    pass


def split(a, b):
    if b - a == 1:
        return 1, b
    middle = (a + b) // 2
    p, q = split(a, middle)
    r, s = split(middle, b)
    return p * s + r, q * s


def arctan_of_inverse(x, one):
    total = term = one // x
    k = 1
    while term:
        term //= x * x
        k += 2
        total += term // k if k % 4 == 1 else -(term // k)
    return total


def root(n):
    x = 1 << (n.bit_length() + 1) // 2
    while True:
        y = (x + n // x) >> 1
        if y >= x:
            return x
        x = y


p, q = split(0, 15000)
e = 10 ** 50000 * (p + q) // q
pi = 4 * (4 * arctan_of_inverse(5, 10 ** 12000) - arctan_of_inverse(239, 10 ** 12000))
print("%d" % ((e + pi + root(2 * 10 ** 50000)) % 1000000007))
