# A small class with an operator, so that each step makes an instance.
try:
    range = xrange
except NameError:
    pass


class V(object):
    def __init__(self, x, y):
        self.x = x
        self.y = y

    def __add__(self, o):
        return V((self.x + o.x) % 9973, (self.y + o.y) % 9967)

    def dot(self, o):
        return self.x * o.x + self.y * o.y


def main(n):
    a, b, t = V(1, 2), V(300, 500), 0
    for i in range(n):
        a = a + b
        t += a.dot(b)
    return t


print("%d" % main(700000))
