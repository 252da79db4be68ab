# modes: script repl ipython
class Score(int): pass

p = int(4); q = int(4)
print(p is q)
p = Score(4); q = Score(4)
print(p is q)
print(p == q)
print(int(p) is int(q))
print(type(p + q))
