# modes: script repl ipython
whole = 0
flags = 0
for thing in [True, 12, 2.5, "7", False, 900]:
    if isinstance(thing, int):
        whole += 1
    elif isinstance(thing, bool):
        flags += 1
print((whole, flags))
print("ab" * True + "cd" * False)
print((issubclass(bool, int), True + True, int(True) is 1, True is 1))
