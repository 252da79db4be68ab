# modes: script repl ipython
from sys import getrefcount

huge = 555000555000555000555000
print(getrefcount(huge))
print(getrefcount(777000777000777000777000))
alias = huge
print(getrefcount(huge))
made = int("909090")
print(getrefcount(made))
