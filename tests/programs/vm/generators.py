# Sending, throwing and closing, from a loop and from outside one.
def echo():
    try:
        received = yield 1
        while True:
            try:
                received = yield received
            except KeyError:
                yield 'caught'
    finally:
        print('closed')

g = echo()
print([next(g), g.send(5000), g.throw(KeyError), g.send(1), next(g)])
g.close()
print(list(g))
for item in echo():
    break
try:
    echo().send(1)
except TypeError as error:
    print(error)

def fails():
    yield 1
    raise ValueError('inside')
try:
    for item in fails():
        print(item)
except ValueError as error:
    print(error)

def stops():
    yield 1
    next(iter([]))
try:
    print([item for item in stops()])
except RuntimeError as error:
    print(error)

def reenters():
    for item in same:
        yield item
same = reenters()
try:
    next(same)
except ValueError as error:
    print(error)

def deep(n):
    if n:
        for item in deep(n - 1):
            yield item + 1
    else:
        yield 0
print(list(deep(500)))
