# Every way out of a loop, a handler and a finally.
def leave(how):
    log = []
    for i in range(3):
        try:
            try:
                for j in range(2):
                    if how == "return":
                        return log
                    if how == "raise":
                        raise ValueError(i)
                if how == "break":
                    break
                if how == "continue":
                    continue
            except ValueError as error:
                log.append("caught")
                if i == 0:
                    continue
                if i == 1:
                    try:
                        return log
                    finally:
                        log.append("innermost")
            else:
                log.append("else")
            finally:
                log.append("inner")
        finally:
            log.append("outer")
    else:
        log.append("done")
    return log
for how in "return", "raise", "break", "continue", "nothing":
    print(leave(how))

def overridden():
    for i in range(3):
        try:
            try:
                return "lost"
            finally:
                break
        except KeyError:
            pass
    try:
        1 // 0
    finally:
        return "kept"
print(overridden())

def unmatched():
    try:
        try:
            {}[1]
        except (ValueError, TypeError):
            print("wrong")
        except IndexError as error:
            print("wrong")
    except KeyError:
        print("passed on")
unmatched()

n = 0
while 1:
    n += 1
    if n < 3:
        continue
    break
else:
    print("wrong")
while n:
    n -= 1
else:
    print("ran out")

class Loud(object):
    def __init__(self, truth):
        self.truth = truth
    def __bool__(self):
        asked.append(self.truth)
        return self.truth
    __nonzero__ = __bool__
for a in False, True:
    for b in False, True:
        asked = []
        Loud(a) and Loud(b) or Loud(a)
        Loud(a) or Loud(b) or Loud(a)
        if (not Loud(a) or Loud(b)) and Loud(b):
            asked.append("taken")
        print(asked)

def seen(value):
    order.append(value)
    return value
for middle in 0, 2, 4:
    order = []
    order.append(seen(1) < seen(middle) < seen(3))
    if seen(1) < seen(middle) < seen(3):
        order.append("inside")
    if not seen(1) < seen(middle) < seen(3):
        order.append("outside")
    print(order)

def take(*items, **named):
    pass
order = []
table = {seen(1): seen(2), seen(3): seen(4)}
table[seen(1)] += seen(5)
table[seen(6)], table[seen(7)] = seen(8), seen(9)
take(seen(10), a=seen(11), *seen((12,)), **seen({"b": 13}))
a, b, c = 1, 2, 3
a, b, c = c, a, b
print((order, sorted(table.items()), a, b, c))
