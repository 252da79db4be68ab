# Python 2 takes memory for ints a block at a time, and fills each from the top.
# Try --python 2.7-32 as well.
# python: 2.7
def measure():
    ints = range(1000, 60000)  # enough to use up every slot that was free
    slots = [id(n) for n in ints[-500:]]
    steps = [high - low for high, low in zip(slots, slots[1:])]
    size = max(steps, key=steps.count)
    edges = [i for i, step in enumerate(steps) if step != size]
    print("an int takes %d bytes" % size)
    print("a block holds %d ints" % (edges[1] - edges[0]))

measure()
