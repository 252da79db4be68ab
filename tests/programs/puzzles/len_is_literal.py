# modes: script repl ipython
print(12 is len(range(12)))
print(256 is len(range(256)))
print(700 is len(range(700)))
print(7000 is len(range(7000)))
print(7000 == len(range(7000)))
