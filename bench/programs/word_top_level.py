# Loops over globals: trial division and digit reversal.
try:
    range = xrange
except NameError:
    pass

primes = 0
mirrored = 0
for n in range(2, 120000):
    divisor = 2
    while divisor * divisor <= n and n % divisor != 0:
        divisor += 1
    if divisor * divisor > n:
        primes += 1
    rest, reverse = n, 0
    while rest > 0:
        rest, digit = divmod(rest, 10)
        reverse = reverse * 10 + digit
    mirrored += abs(reverse - n)

print("%d %d" % (primes, mirrored))
