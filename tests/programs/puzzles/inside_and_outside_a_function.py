# modes: script repl ipython
def inside():
    width = 1920
    other = 1920
    return width is other

def fetch():
    return 1920

width = 1920
other = 1920
print((width is other, inside()))
print((fetch() is fetch(), fetch() is width))
print(inside.__code__.co_consts)
