# Recursive calls: queens on bit masks, and Ackermann's function.
try:
    range = xrange
except NameError:
    pass


def queens(full, columns, left, right):
    if columns == full:
        return 1
    count = 0
    free = full & ~(columns | left | right)
    while free:
        bit = free & -free
        free -= bit
        count += queens(full, columns | bit, (left | bit) << 1, (right | bit) >> 1)
    return count


def ackermann(m, n):
    if m == 0:
        return n + 1
    if n == 0:
        return ackermann(m - 1, 1)
    return ackermann(m - 1, ackermann(m, n - 1))


print("%d %d" % (queens(2047, 0, 0, 0), sum(ackermann(2, n) for n in range(150))))
