# modes: script repl ipython
import sys

for bits in (0, 29, 30, 59, 60, 63, 90):
    print(('1 << %d' % bits).center(16, '-'))
    print(sys.getsizeof(1 << bits))
print((10 ** 13).__sizeof__())
