# A long is an array of digits, least significant first, and its size follows them.
# Try --digits '2**60 - 1 + 1' for the carries and --digits '7**2000 * 3**4000'
# for Karatsuba's splits.
import sys

BASE = 2 ** (30 if sys.maxsize > 2 ** 32 else 15)

def digits(n):
    found = []
    while n:
        n, digit = divmod(n, BASE)
        found.append(int(digit))
    return found

for n in [BASE ** 3 - 1, BASE ** 3, BASE ** 4 + 7]:
    print("%d: %s, %d bytes" % (n, digits(n), sys.getsizeof(n)))
