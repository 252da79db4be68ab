# A dead int's slot goes on top of a free list and is the next one used, so two
# ints that are never alive together can have the same id().
def reuse(base):
    a = base + 1
    slot = id(a)
    del a
    b = base + 2
    print(id(b) == slot)
    print(id(base + 3) == id(base + 4))

reuse(5000)
