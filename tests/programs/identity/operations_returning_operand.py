# modes: script repl ipython
# Conversions and attributes that hand back the very same object.
for text in ['5000', '-5000', str(2 ** 40), str(-2 ** 70)]:
    x = int(text)
    print([+x is x, int(x) is x, abs(x) is x])
    print([x.real is x, x.numerator is x, x.conjugate() is x])
    twin = int(text)
    print([min(x, twin) is x, max(twin, x) is x, sum([], x) is x])
