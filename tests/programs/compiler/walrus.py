# python: 3.14 3.15
print((n := 5000) is n)
print([last := i * 2 for i in range(3)], last)
def f():
    total = 0
    print(list(total := total + i for i in range(4)), total)
    print([[deep := j for j in range(i)] for i in range(3)], deep)
f()
def only(a, /, b, *, c):
    return a, b, c
print(only(1, b=2, c=3), only.__code__.co_posonlyargcount, only.__code__.co_kwonlyargcount)
