# A pipeline of generators.
try:
    range = xrange
except NameError:
    pass


def numbers(count):
    n = 0
    while n < count:
        yield n
        n += 1


def scrambled(source):
    for n in source:
        yield n * 2654435761 % 1000003


def windows(source):
    previous = next(source)
    for n in source:
        yield previous, n
        previous = n


def main(count):
    total = 0
    for a, b in windows(scrambled(numbers(count))):
        if a < b:
            total += b - a
    return total + sum(n for n in scrambled(numbers(count)) if n % 3 == 0)


print("%d" % main(1200000))
