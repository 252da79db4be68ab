# Catalan numbers, each from the last by one product and one quotient.
try:
    range = xrange
except NameError:
    pass


def main(n):
    c, t = 1, 0
    for k in range(n):
        c = c * (4 * k + 2) // (k + 2)
        t ^= c >> 7
    return t % 1000000007


print("%d" % main(25000))
