# modes: script repl ipython
n = 3000
m = n
print(n is m == True)
print((n is m) == True)
print(n is m is n)
print(5 > 2 < 3)
print((5 > 2) < 1)
print(0 == 0 in [0])
