# modes: script repl ipython
import math

total = 812345678901234567
print(total // 9)
print(math.floor(total / 9))
print(int(float(total)) - total)
print('{0:.3f}'.format(total / 9))
