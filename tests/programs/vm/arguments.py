# Arguments matched to parameters, and the words for a mismatch.
def none(): return ()
def two(a, b): return a, b
def some(a, b=2, c=3): return a, b, c
def rest(a, *more, **named): return a, more, sorted(named.items())
def rebinds(a, b, c):
    b = b + 1
    return a, b, c

for call in '''none(1); two(); two(1); two(1, 2, 3); two(1, a=2); two(b=1, a=2); two(1, z=2); some()
some(1, c=5); some(1, 2, 3, 4); some(b=1); rest(); rest(1, 2, 3, x=4); rest(*[1, 2], **{'y': 5})
two(*(1,), **{'b': 2}); rebinds(5000, 6000, 7000); rebinds(c=1, b=6000, a=3); rebinds()'''.replace('\n', '; ').split('; '):
    try:
        print('%s -> %r' % (call, eval(call)))
    except TypeError as error:
        print('%s -> %s' % (call, error))

class Mapping(object):
    def keys(self): return ['b', 'a']
    def __getitem__(self, key): return key * 2
print(two(**Mapping()))
