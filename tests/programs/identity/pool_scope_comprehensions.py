# modes: script repl ipython
# Only 2.7's list comprehension runs in the enclosing code object.
def probe():
    a = 5000
    print(a is [5000 for i in range(1)][0])
    print(a is next(5000 for i in range(1)))
    print(a is {i: 5000 for i in range(1)}[0])
    # The outermost iterable belongs to the enclosing code.
    print(a is next(i for i in [5000, a]))
    items = [5000 for i in range(2)]
    print(items[0] is items[1])

probe()
