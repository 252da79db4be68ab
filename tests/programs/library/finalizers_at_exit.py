# What the globals still hold when the program ends is finalized then.
import sys


class Noisy(object):
    def __init__(self, name):
        self.name, self.write = name, sys.stdout.write

    def __del__(self):
        self.write("released %s\n" % self.name)


def unfinished(write):
    try:
        yield
    finally:
        write("closed\n")


a = Noisy("a")
_b = Noisy("_b")
c = unfinished(sys.stdout.write)
next(c)
print("end")
