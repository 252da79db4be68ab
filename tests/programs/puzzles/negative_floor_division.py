# modes: script repl ipython
print(-47 % 6)
print(47 % -6)
print(-47 % -6)
print(-47 // 6)
print(47 // -6)
print(-2 % 11)
print(-47 / 6)
