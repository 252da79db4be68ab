# modes: repl ipython
# What an input is, what it echoes, and that errors do not end a session.
1; 2
3;
_
for i in (4, 5):
    i

    i + 10
else:
    6
1 / 0; 7
8; 1 / 0
None
_
def twice(f):
    return f
@twice
# a comment

def nine():
    9
    return [9,

9]
nine()
try: x
except NameError: 10
finally: 11
'''a

b'''
a = 5000; b = 5000
a is b
if 1: a = 5000; b = 5000
a is b
1 = 2
12
