# modes: script repl ipython
print(2 ** 6 is not 64)
print(2 ** 12 is not 4096)
print(2 ** 12 != 4096)
size = 2 ** 12
print(size is 4096)
print(id(size) == id(4096))
