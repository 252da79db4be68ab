# A generator's return value reaches next() through the iterators that wrap it.
# python: 3.7 3.14 3.15


def ended():
    return 42
    yield


for wrap in [iter, enumerate, zip, lambda g: map(abs, g), lambda g: filter(None, zip(g))]:
    try:
        next(wrap(ended()))
    except StopIteration as stop:
        print(stop.args, list(wrap(ended())), next(wrap(ended()), "default"))
