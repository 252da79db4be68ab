# Doubling a point of an elliptic curve over a field of 256 bits.
try:
    range = xrange
except NameError:
    pass


P = 2 ** 256 - 2 ** 32 - 977


def double(x, y, z):
    s = 4 * x * y * y % P
    m = 3 * x * x % P
    nx = (m * m - 2 * s) % P
    ny = (m * (s - nx) - 8 * y * y * y * y) % P
    return nx, ny, 2 * y * z % P


def main(n):
    x, y, z = 3 ** 150, 5 ** 100, 1
    for _ in range(n):
        x, y, z = double(x, y, z)
    return x


print("%d" % main(100000))
