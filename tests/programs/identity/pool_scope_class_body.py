# modes: script repl ipython
# A class body and each method are code objects of their own.
if True:
    outside = 4000
    class Box(object):
        low = 4000
        high = 4000
        def get(self):
            return 4000
print(Box.low is Box.high)
print(Box.low is outside)
print(Box.low is Box().get())
print(Box().get() is Box().get())
