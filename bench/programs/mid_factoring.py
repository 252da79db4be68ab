# Pollard's rho and Euclid on values of 90 to 130 bits.
try:
    range = xrange
except NameError:
    pass


def gcd(a, b):
    while b != 0:
        a, b = b, a % b
    return a


def rho(n):
    slow = fast = 2
    while True:
        product = 1
        for _ in range(50):
            slow = (slow * slow + 1) % n
            fast = (fast * fast + 1) % n
            fast = (fast * fast + 1) % n
            product = product * abs(slow - fast) % n
        factor = gcd(product, n)
        if factor > 1:
            return factor


print("%d" % (rho(10000000019 * (2 ** 61 - 1)) + rho(20000000089 * (2 ** 89 - 1))))
