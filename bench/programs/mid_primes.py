# The Miller-Rabin test on values of 90 bits, with the powers written out.
try:
    range = xrange
except NameError:
    pass


def mulpow(b, e, m):
    r = 1
    while e > 0:
        if e % 2 == 1:
            r = r * b % m
        b = b * b % m
        e //= 2
    return r


def is_prime(n):
    d, s = n - 1, 0
    while d % 2 == 0:
        d //= 2
        s += 1
    for a in (2, 3, 5, 7):
        x = mulpow(a, d, n)
        if x == 1 or x == n - 1:
            continue
        for _ in range(s - 1):
            x = x * x % n
            if x == n - 1:
                break
        else:
            return False
    return True


print("%d" % sum(1 for n in range(1, 16000, 2) if is_prime(2 ** 89 + n)))
