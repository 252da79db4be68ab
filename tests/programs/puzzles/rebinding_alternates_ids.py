# modes: script repl ipython
def rebind():
    seen = []
    value = 50000
    for turn in (0, 1, 2, 3, 4):
        value = value + 1
        seen.append(hex(id(value)))
    return seen

seen = rebind()
print(seen[1] == seen[2])
print(seen[1] == seen[3])
print(seen[2] == seen[4])
