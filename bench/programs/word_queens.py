# Eleven queens, by backtracking over lists of flags.
try:
    range = xrange
except NameError:
    pass


def solve(n, row, cols, d1, d2):
    if row == n:
        return 1
    t = 0
    for c in range(n):
        if not cols[c] and not d1[row + c] and not d2[row - c + n]:
            cols[c] = d1[row + c] = d2[row - c + n] = True
            t += solve(n, row + 1, cols, d1, d2)
            cols[c] = d1[row + c] = d2[row - c + n] = False
    return t


n = 11
print("%d" % solve(n, 0, [False] * n, [False] * (2 * n), [False] * (2 * n + 1)))
