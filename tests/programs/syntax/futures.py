# python: 2.7
# modes: script repl ipython
from __future__ import division, print_function
from __future__ import unicode_literals
print(7 / 2, repr('a'), repr(b'a'), sep='|')
x = 7
x /= 2
print(x, eval('1 / 2'))
