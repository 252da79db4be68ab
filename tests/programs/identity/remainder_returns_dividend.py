# modes: script repl ipython
# x % y is x itself when a look at the sizes shows that |x| < |y|.
def probe(x, y):
    print([x % y is x, divmod(x, y)[1] is x])

probe(5000, 20000)
probe(5000, 2 ** 30 - 1)
probe(5000, 2 ** 30)
probe(-5000, -2 ** 40)
probe(5000, 2 ** 70)
probe(2 ** 70, 2 ** 71)
probe(2 ** 70, 2 ** 70 + 1)
probe(-2 ** 70, -2 ** 100)
