# modes: script repl ipython
x, y = 5000, 5000
print(x is y)
x, y = int(5000), int(5000)
print(x is y)
x = 5000; y = 5000
print(x is y)
x, y = "no way!", "no way!"
print(x is y)
