# python: 3.7 3.14 3.15
# yield from passes values, exceptions and the return value along.
def inner():
    try:
        got = yield 'first'
        yield got
    except KeyError:
        return 'recovered'
    finally:
        print('inner done')
    return 'finished'

def outer():
    result = yield from inner()
    yield from [result, 'last']
    return 5000

g = outer()
print(next(g), g.send('sent'), next(g), next(g))
try:
    next(g)
except StopIteration as stop:
    print(stop.value)
g = outer()
print(next(g), g.throw(KeyError))
g = outer()
next(g)
g.close()
g = outer()
next(g)
try:
    g.throw(ValueError('passes through'))
except ValueError as error:
    print(error)
first, *middle, last = range(5)
print(first, middle, last)
for source in ([1], [1, 2, 3], iter([1, 2, 3]), 5):
    try:
        a, b = source
    except (ValueError, TypeError) as error:
        print(error)

class Duck:
    def __iter__(self): return self
    def __next__(self): return 'next'
    def send(self, value): return 'sent', value
    def throw(self, error): raise StopIteration('stopped')
    def close(self): print('duck closed')

def wraps(inner):
    yield (yield from inner)

g = wraps(Duck())
print(next(g), g.send(1), g.throw(KeyError()))
g = wraps(Duck())
next(g)
g.close()
g = wraps(iter([1, 2]))
next(g)
try:
    g.send(1)
except AttributeError as error:
    print(error)
