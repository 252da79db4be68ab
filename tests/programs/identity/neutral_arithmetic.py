# modes: script repl ipython
# Arithmetic that leaves the value alone mostly makes a new object anyway.
for text in ['7', '5000', '-5000', str(-2 ** 40), str(2 ** 70), str(-2 ** 70)]:
    x = int(text)
    print([x + 0 is x, x - 0 is x, x * 1 is x, x // 1 is x, x ** 1 is x])
    print([x | 0 is x, x ^ 0 is x, x & -1 is x, -(-x) is x, sum([x]) is x])
    print([x << 0 is x, x >> 0 is x, pow(x, 1) is x])
