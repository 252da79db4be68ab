# modes: script repl ipython
# Displays that the compiler turns into a constant tuple.
def probe():
    n = 4000
    for item in [4000, 4000]:
        print(item is n)
    for item in [4000, n]:
        print(item is n)
    print([item is n for item in (4000,)])
    print([4000, 4000, 4000][2] is n)
    print(min({4000: 'a'}) is n)
    print(min({4000: 'a', 4001: 'b'}) is n)
    print({'a': 4000, 'b': 4000}['b'] is n)
    print(n in [4000, 4001])

probe()
