# modes: script repl ipython
def seconds():
    total = 7 * 24 * 60 * 60

def mixed():
    total = 300 + 11 + 50 * 9

print(seconds.__code__.co_consts)
print(mixed.__code__.co_consts)
