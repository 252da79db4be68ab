# modes: ipython
5000 + 1
'b'
x = 1
'c'
(_, __, ___, _1, Out[2], sorted(Out))
_ = 7
8
_
