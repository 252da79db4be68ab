# Matrix powers by generator expressions, and shortest paths between all pairs.
try:
    range = xrange
except NameError:
    pass


def mul(a, b, m):
    n = len(a)
    return [[sum(a[i][k] * b[k][j] for k in range(n)) % m for j in range(n)] for i in range(n)]


def floyd(n):
    d = [[(i * 31 + j * 17) % 1000 + 1 for j in range(n)] for i in range(n)]
    for k in range(n):
        for i in range(n):
            for j in range(n):
                if d[i][k] + d[k][j] < d[i][j]:
                    d[i][j] = d[i][k] + d[k][j]
    return sum(map(sum, d))


a = [[i * j + 1 for j in range(20)] for i in range(20)]
r = a
for _ in range(150):
    r = mul(r, a, 1000003)


print("%d" % (r[3][4] + floyd(110)))
