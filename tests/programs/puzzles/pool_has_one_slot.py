# modes: script repl ipython
def twins():
    one = 3500
    two = 3500
    return one is two

print("same object: %s" % twins())
print(twins.__code__.co_consts.count(3500))
