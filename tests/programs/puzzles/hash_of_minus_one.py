# modes: script repl ipython
print([k for k in range(-2 ** 9, 2 ** 9) if hash(k) != k])
print(hash(-1))
print(hash(-1) == hash(-2))
