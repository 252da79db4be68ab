# Dicts, their views, and sets.
# Each line is statements and a last expression, with " => " between them.
import sys

CASES = r"""
set(1, 2)
set([[]])
{[]: 1}
{([],): 1}
{}[[]]
[] in {}
[] in set()
set() in set([frozenset()])
{}.get([])
{}.pop([])
{}.pop(1)
{1: 2}.pop([])
{}[1, 2]
{}[()]
{}.popitem()
set().pop()
set().remove((1, 2))
{1}.remove({2})
{1}.add({2})
dict([1])
dict([(1, 2, 3)])
dict(['ab'], c=1) == {'a': 'b', 'c': 1}
dict(1)
dict(1, 2)
{}.update(1, 2)
{1: 2} < {1: 2, 3: 4}
{1: 2} == {1.0: 2}, {1: 2} != {1: 3}, {1: 2} == []
{1: 2} | {3: 4}
d = {1: 2} => for k in d: d[k + 1] = 1 => d
d = {1} => for k in d: d.add(k + 1) => d
{1: 2}.keys(), {1: 2}.values(), {1: 2}.items()
list(reversed({1: 2, 3: 4}.items()))
(1, 2) in {1: 2}.items(), 2 in {1: 2}.values(), {1: 2}.keys() == {1}, {1} == {1: 2}.keys()
[type(iter(x)).__name__ for x in ([],(),'',u'\xe9',b'',{},set(),range(1),{}.items(),{}.values())]
[type(reversed(x)).__name__ for x in ([], (), '', range(1))]
list(reversed(u'a\xe9b')),list(reversed(b'ab')),list(reversed((1,2))),list(reversed(range(1,10,3)))
set(), frozenset(), {1}, frozenset([1]), str({1})
{1} | [1]
{1} < [1]
{1} == [1]
{1}.issubset([1, 2]), {1, 2}.issuperset([1]), {1}.isdisjoint([2])
frozenset() is frozenset(), frozenset([]) is frozenset()
type(frozenset([1]) | {2}), type({2} ^ frozenset([1]))
hash(()), hash((1, 2)), hash((1, (2, -1), 2 ** 70, 1.5)), hash(frozenset()), hash('')
sys.version_info[0]>2 or (hash('a'),hash('hello world'),hash(u'\u1234ab'),hash('\xff\xfe'))
hash([])
hash({})
hash({}.keys())
d = {1: 1, 2: 2} => 1.0 in d, True in d, (1,) in d, 10 ** 30 in d
d = {1.0: 1}; d[2] = 2 => 1 in d, 2.0 in d, d[True]
s = {1, 2}; s |= {3.0} => 3 in s, 1.0 in s, {2 ** 61 - 1: 0}.get(0), {0: 1}.get(2 ** 61 - 1)
"""
for case in CASES.strip().split("\n"):
    names, parts = dict(globals()), case.split(" => ")
    try:
        eval(compile("\n".join(parts[:-1]) + "\n", "case", "exec"), names)
        print(repr(eval(parts[-1], names)))
    except Exception as error:
        print("%s: %s" % (type(error).__name__, error))
    names.clear()
