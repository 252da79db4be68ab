# modes: script repl ipython
base, gap = 9000, 17
print(id(base + gap) == id(base * gap))
print((base + gap) is (base * gap))
pairs = [(i + j, 20) for i, j in enumerate(reversed(range(21)))]
print([id(got) == id(want) for got, want in pairs][:4])
print([p is q for p, q in zip([7, 7000], [base - 8993, base - 2000])])
