# modes: script repl ipython
for n in (-6, -5, 256, 257, 1024, 1025):
    print(str(n) + " " + str(int(str(n)) is int(str(n))))
