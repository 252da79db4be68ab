# python: 2.7
# modes: script repl ipython
# Freed slots come back newest first, and id() takes a slot for its own result.
def newest_first(x):
    a = x + 1
    b = x + 2
    slot_a = id(a)
    slot_b = id(b)
    del a
    del b
    c = x + 3
    d = x + 4
    return [id(c) == slot_b, id(d) == slot_a]

def id_takes_a_slot(x):
    a = x + 1
    slot = id(a)
    del a
    answer = id(x)
    return id(answer) == slot

def left_operand_goes_first(x):
    pair = [x + 1, x + 2]
    left = id(pair[0])
    right = id(pair[1])
    total = pair.pop(0) + pair.pop(0)
    c = x + 3
    d = x + 4
    return [id(total) in (left, right), id(c) == right, id(d) == left]

print(newest_first(5000))
print(id_takes_a_slot(5000))
print(left_operand_goes_first(5000))
