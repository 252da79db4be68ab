# What getrefcount sees of arguments, whether or not the callee rebinds them.
from sys import getrefcount

def keeps(n):
    return getrefcount(n)

def rebinds(n):
    count = getrefcount(n)
    n = None
    return count

def passes_on(n):
    return [keeps(n), rebinds(n)]

def local():
    n = int('5000')
    return [getrefcount(n), keeps(n), rebinds(n)]

held = int('5000')
for _ in range(3):
    print([keeps(held), rebinds(held), keeps(held + 1), rebinds(held + 1), keeps(n=held)])
    print([passes_on(held), local()])
