# Euclid's algorithm over all pairs below a limit.
try:
    range = xrange
except NameError:
    pass


def gcd(a, b):
    while b:
        a, b = b, a % b
    return a


def coprime_pairs(limit):
    count = 0
    for a in range(1000, 1000 + limit):
        for b in range(1000, a):
            if gcd(a, b) == 1:
                count += 1
    return count


print("%d" % coprime_pairs(1300))
