# 64-bit hashes kept in range by masks: splitmix and a rotating mix.
try:
    range = xrange
except NameError:
    pass

MASK = 0xFFFFFFFFFFFFFFFF


def rotate(x, count):
    return ((x << count) | (x >> (64 - count))) & MASK


def main(count):
    state = total = 0
    for _ in range(count):
        state = (state + 0x9E3779B97F4A7C15) & MASK
        z = (state ^ (state >> 30)) * 0xBF58476D1CE4E5B9 & MASK
        z = (z ^ (z >> 27)) * 0x94D049BB133111EB % 2 ** 64
        total = rotate(total, 7) ^ z
    return total


print("%d" % main(600000))
