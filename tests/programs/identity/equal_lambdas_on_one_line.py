# modes: script repl ipython
# Equal code objects that start on one line are stored once, constants and all.
f = lambda: 8000; g = lambda: 8000
print(f() is g())
f = lambda x: 8000; g = lambda y: 8000
print(f(0) is g(0))
pair = [lambda: 8000,
        lambda: 8000]
print(pair[0]() is pair[1]())
print((lambda: 8000)() is (lambda: 8000)())
print(next(8000 for i in 'a') is next(8000 for i in 'b'))
