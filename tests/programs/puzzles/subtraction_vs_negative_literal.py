# modes: script repl ipython
print((1 - 6) is -5)
print((1 - 7) is -6)
print(type(1 - 7))
print(type((1 - 7) is -6))
one = 1
print((one - 6) is -5)
print((one - 7) is -6)
