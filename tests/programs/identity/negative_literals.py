# modes: script repl ipython
# A minus sign straight before a number is part of it in 2.7.
a = -5; b = -(5); print(a is b)
a = -6; b = -6; print(a is b)
a = -6; b = - 6; print(a is b)
a = -6; b = -(6); print(a is b)
a = -(6); b = -(6); print(a is b)
a = -6; b = ~5; print(a is b)
a = 2000; b = --2000; print(a is b)
a = 2000; b = +2000; print(a is b)
a = -6
b = -6
print(a is b)
