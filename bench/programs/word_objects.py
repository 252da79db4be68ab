# A small class: attributes, methods and an operator.
try:
    range = xrange
except NameError:
    pass


class Residue(object):
    def __init__(self, value):
        self.value = value % 10007

    def __add__(self, other):
        return Residue(self.value + other.value)


class Random(object):
    def __init__(self, seed):
        self.state = seed

    def below(self, limit):
        self.state = self.state * 48271 % 2147483647
        return self.state % limit


def main(count):
    random = Random(42)
    total = Residue(0)
    hits = 0
    for _ in range(count):
        if random.below(100) < random.below(50):
            hits += 1
            total = total + Residue(hits)
    return hits + total.value


print("%d" % main(800000))
