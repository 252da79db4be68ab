# modes: script repl ipython
first = 987654321
unrelated = 300
second = 987654321
print(first is second)
print(id(first) == id(second))
print(id(first) == id(unrelated))
left, right = 300, 300
print(left is right)
print(left is unrelated)
