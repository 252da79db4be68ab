# modes: script repl ipython
# Which values come back as one shared object when built at run time.
def cached(n):
    return int(str(n)) is int(str(n))

shared = [n for n in range(-50, 1100) if cached(n)]
print([shared[0], shared[-1], len(shared)])
for n in (-6, -5, 0, 256, 257, 1024, 1025):
    print('%d %s' % (n, cached(n)))
