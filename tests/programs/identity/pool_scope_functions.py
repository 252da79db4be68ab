# modes: script repl ipython
# Whether nested code shares literals with the code around it.
def outer():
    here = 3000
    def inner():
        return 3000
    def sibling():
        return 3000
    short = lambda: 3000
    print([here is inner(), inner() is sibling(), here is short()])
    return inner

first = outer()
second = outer()
print(first() is second())
top = 3000
print(top is first())
