def failing():
    yield missing
try:
    for item in failing():
        pass
except NameError:
    print([1000 + n for n in range(5)])
