# modes: script repl ipython
import sys

for value in (False, True, 0, 1, 888888888, 8888888888):
    print(str(value) + " takes " + str(sys.getsizeof(value)))
for value in range(-2, 3):
    print(sys.getsizeof(value))
