# Long sums and small multiples: Fibonacci, Catalan and Lucas-Lehmer.
try:
    range = xrange
except NameError:
    pass


def fibonacci(n):
    a, b = 0, 1
    for _ in range(n):
        a, b = b, a + b
    return a


def catalan(n):
    value = 1
    for k in range(n):
        value = value * (4 * k + 2) // (k + 2)
    return value


def is_mersenne_prime(p):
    m = (1 << p) - 1
    s = 4
    for _ in range(p - 2):
        s = s * s - 2
        while s > m:
            s = (s & m) + (s >> p)
    return s % m == 0


print("%d" % ((fibonacci(150000) + catalan(20000) + is_mersenne_prime(4423)) % 1000000007))
