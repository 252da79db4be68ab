# What each dialect accepts, and the type, message and line of what it does not.
WORDED = [
    '1 +', '(1', '1)', '(1]', 'x = = 1', '1 = x', 'f() = 1', 'a + b = 1', 'a + b += 1',
    '(a, b) += 1', 'None = 1', 'True = 1', 'del 1', 'del f()', 'del (a, b), [c]', 'del ()',
    '() = []', 'for 1 in x: pass', '[x for x in y] = 1', 'a < b = 1', 'lambda: 1 = 2', '"a" = 1',
    '{} = 1', '*a = x', '*a, *b = x', '*a, b = x', 'a: int = 1', 'a, b: int', '1: int',
    '(x := 1)', 'x := 1', 'f(a=1, a=2)', 'f(a=1, 2)', 'f(**a, b)', 'f(**a, *b)', 'f(*a, b)',
    'f(*a, *b)', 'f(*a, b=1, **c)', 'f(1=2)', 'f(a.b=2)', 'f(x for x in y, 1)',
    'f(x for x in y)', 'f(a b)', '[1 2]', 'def f(a=1, b): pass', 'def f(*, a): pass',
    'def f(a, /, b): pass', 'def f(a: int) -> int: pass', 'lambda *, a: 1', 'def f():\nx',
    'if x:\n\nx', 'class A:\nx', 'if x\n  y', 'for x in y\n  y', 'if x = 1: pass', 'else: pass',
    '  x = 1', 'if x:\n    a\n  b', 'if x:\n    a\n      b', 'if x:\n\ta\n        b',
    'try:\n  x\ny', 'try: x\nexcept A, e: z', 'try: x\nexcept (A, B), e: z', 'raise A, 1',
    'raise A from b', 'print "a"', 'print 1, 2', 'print a', 'print(1, end="")', 'print >>f, 1,',
    'print', 'exec "a"', 'exec "a" in b, c', '`1, 2`', '0777', '0o777', '09', '00', '0_0',
    '09.5', '1L', '0xffL', '1_000', '0x', '0xg', '0b12', '0o8', '1abc', '1.e5', '1e', '1.5L',
    '1if 1 else 2', '1.real', '1..real', "'abc", '"""abc', "u'\\u12'", "u'\\U00110000'",
    "b'a' 'b'", "rb'a'", "br'a'", "f'{1}'", "f'}'", "f'{1=}'", "f'{1:{2}}'", "f'{1!=2}'",
    'x = 1 \\ 2', 'a ? b', '$', 'a ! b', 'x = 1;;', 'x = 1;', '[x for x in 1, 2]', '{**a}',
    '{*a}', '[*a]', 'a[1:2, ::3]', 'a[]', 'a @ b', 'from __future__ import foo',
    'from __future__ import braces', 'x = 1\nfrom __future__ import division',
    '"d"\nfrom __future__ import division\nfrom __future__ import print_function\nprint(1, end=\'\')',
    'from a import (b, c,)', 'import a.b as c, d', 'nonlocal = 1', 'def f():\n  yield from x',
    'def f():\n  x = yield\n  y += yield 1, 2', 'not', 'a not b', 'a is not not b',
    'a = b if c else lambda: d', '@a\nx = 1', '@a.b(1)\n@c\nclass A(): pass', 'while 1: if x: y',
    'def f(): ...', 'x = {1: 2 for a in b if c if d for e in f}', 'assert', 'global',
    'def 1(): pass', 'def f(1): pass', 'x.1', 'a = 1 2', 'x = 5 +\n3', 'i++', 'a && b',
    'if a:\n  b\nelse if c:\n  d',
]
# For these only the verdict is compared: intvm's message is a plainer one under some model.
JUDGED = [
    'def f(*a,): pass', 'f(**a,)', 'def f():\n  return *a, b',
    'a, 1 = x', 'x = 1 = y', 'def f(*): pass', 'def f(/): pass', 'def f(**a, b): pass',
    'def f(*a, *b): pass', 'def f():', 'try:\n  x\n', 'try: x\nexcept: y\nexcept A: z',
    'try: x\nexcept A, B, C: z', 'try: x\nexcept A as e.x: z', '1 <> 2', '1__0', '1_', "ur'a'",
    "f'{}'", "f'{1'", "f'{1!x}'", "f'{'a'}'", '{1: 2, 3}', 'from a import b,', '1 if 2',
    '-not a', 'a = (1,\n2',
]
for text in WORDED + JUDGED:
    try:
        compile(text + '\n', 'text', 'exec')
        verdict = 'ok'
    except SyntaxError as error:
        verdict = 'rejected'
        if text in WORDED:
            verdict = '%s, line %d: %s' % (type(error).__name__, error.lineno, error.msg)
    print('%r %s' % (text, verdict))
