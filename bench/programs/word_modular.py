# Miller-Rabin with square-and-multiply, and a matrix power, modulo primes.
try:
    range = xrange
except NameError:
    pass

MOD = 1000000007


def power(base, exponent, modulus):
    result = 1
    while exponent > 0:
        if exponent % 2 == 1:
            result = result * base % modulus
        base = base * base % modulus
        exponent //= 2
    return result


def is_probable_prime(n):
    return all(power(a, n - 1, n) == 1 for a in (2, 3, 5))


def multiply(a, b):
    size = len(a)
    product = [[0] * size for _ in range(size)]
    for i in range(size):
        row = a[i]
        for j in range(size):
            total = 0
            for k in range(size):
                total += row[k] * b[k][j] % MOD
            product[i][j] = total % MOD
    return product


matrix = [[i * 31 + j * 17 + 1 for j in range(30)] for i in range(30)]
for _ in range(60):
    matrix = multiply(matrix, matrix)
primes = len([n for n in range(100000001, 100100001, 2) if is_probable_prime(n)])
print("%d %d" % (primes, matrix[3][4]))
