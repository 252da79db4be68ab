# modes: script repl ipython
# Defaults are constants of the code that holds the def, not of the function.
def make():
    around = 6000
    def pair(x=6000, y=6000):
        inside = 6000
        return [x is y, x is around, x is inside]
    def folded(x=5999 + 1):
        return x
    print(pair())
    print([folded() is folded(), folded() is around])

make()
