# modes: script repl ipython
# A dead int's address is reused at once; live ints never share one.
def probe(x):
    print(id(x + 1) == id(x + 2))
    print(id(5001) == id(5002))
    a = x + 1
    slot = id(a)
    del a
    b = x + 2
    print(id(b) == slot)
    slot = id(b)
    b = x + 3
    print(id(b) == slot)
    print([id(x) == id(x), id(x) is id(x)])

probe(5000)
