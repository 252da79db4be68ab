# modes: script repl ipython
# Built-ins make a new object for each result outside the cache.
items = [0] * 2000
print([len(items) is len(items), len('abc') is len([1, 2, 3])])
print([int('257') is int('257'), int('2000') is int('2000'), int('ff', 16) is int(255.5)])
span = range(2000, 2003)
print([span[0] is span[0], list(span)[1] is list(span)[1]])
start = int('2000')
print(range(start, start + 2)[0] is start)
for index, item in enumerate('a', start):
    print(index is start)
print([i for i, j in zip(range(250, 260), range(250, 260)) if i is j])
