# modes: script repl ipython
# A small result is not always the cached object.
def cached(n):
    return n is int(str(n))

for big in (2 ** 20, 2 ** 40, 2 ** 70):
    more = big + 3
    print([cached(more - big), cached(more + -big), cached(big - big)])
    print([cached(more % big), cached(big % big), cached(more % 10)])
    print([cached(more // big), cached(more & 7), cached(more ^ big), cached(big * 0)])
