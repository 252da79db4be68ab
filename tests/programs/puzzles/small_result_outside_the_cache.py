# modes: script repl ipython
prime = 2 ** 31 - 1
unit = pow(5, prime - 1, prime)
print(unit == 1)
print(unit is 1)
big = 10 ** 30
print((big + 3) % big is 3)
print((big + 3) - big is 3)
print(repr(big // big))
