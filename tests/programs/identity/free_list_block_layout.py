# python: 2.7
# modes: script repl ipython
# A fresh block hands out 41 slots of 24 bytes, from the top address down.
def probe():
    held = range(1000, 60000)
    slots = [id(n) for n in held[-300:]]
    steps = [slots[i] - slots[i + 1] for i in range(299)]
    breaks = [i for i in range(299) if steps[i] != 24]
    print(sorted(steps)[150])
    print([breaks[i + 1] - breaks[i] for i in range(4)])

probe()
# The cached ints were the first to be given slots, in rising order.
print([id(2) - id(1), id(256) - id(255)])
