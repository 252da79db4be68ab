# cycles: the dicts given to exec hold functions that hold them
# Linked globals follow their dict as it grows, loses names and hides builtins.
def size():
    return len('abc')

def total():
    return first + 1

first = 1
for n in range(40):
    globals()['name%d' % n] = n
    first = first + total()
print(first)
print(size())
len = lambda text: -1
print(size())
del len
print(size())
for n in range(3):
    del first
    try:
        total()
    except NameError as error:
        print(error)
    first = n
    print(total())

code = compile('def get(): return x\nfor i in (1, 2): x = x + step()', 'shared', 'exec')
inner = {'x': 1000, 'step': lambda: 1}
outer = {'x': 0, 'step': lambda: eval(code, inner) or inner['x']}
exec(code, outer)
print([outer['get'](), inner['get']()])
own = {}
exec('y = first + 1', globals(), own)
print([own, 'y' in globals()])
