# modes: script repl ipython
# The same literal at top level and in a function, as a script and typed in.
a = 256
b = 256
c = 257
d = 257

def foo():
    e = 257
    f = 257
    print('a is b: %s' % (a is b))
    print('c is d: %s' % (c is d))
    print('c is e: %s' % (c is e))
    print('e is f: %s' % (e is f))

foo()
