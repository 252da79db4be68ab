# Each function has a pool of constants, in which equal literals are one entry.
def twice():
    first = 5000
    second = 5000
    return first is second

def one():
    return 5000

def another():
    return 5000

print(twice())
print(one() is one())
print(one() is another())
print(twice.__code__.co_consts.count(5000))
