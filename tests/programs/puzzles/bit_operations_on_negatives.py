# modes: script repl ipython
print(-6 & 7)
print(-6 & -11)
print(-6 | -11)
print(-6 ^ 9)
print(~-14)
print(-9 >> 2)
print(bin(-6))
print(bin(-6 & 0xff))
