# python: 2.7
class Noisy(object):
    def __init__(self, name):
        self.name = name
    def __del__(self):
        print self.name,
    def __getitem__(self, key):
        pass
def f(a=0, b=0, c=0, d=0, e=0):
    pass
f(Noisy('a'), Noisy('b'), *(Noisy('c'), Noisy('d')), **{'e': Noisy('e')})
print
f(Noisy('a'), e=Noisy('e'), *[Noisy('b'), Noisy('c')])
print
f(Noisy('a'), *(Noisy(name) for name in 'bc'))
print
f(Noisy('a'), **{'e': Noisy('e')})
print
Noisy('x')[Noisy('start'):Noisy('stop'):Noisy('step')]
print
try:
    f(1, *2)
except TypeError:
    print 'not iterable'
