# Operations that hand back their operand, and sizes.
# Each line is statements and a last expression, with " => " between them.
import sys

CASES = r"""
s = 'hello!' => s[:] is s, s * 1 is s, s + '' is s, '' + s is s, str(s) is s, s.strip() is s, ''.join([s]) is s, s.replace('x', 'y') is s, s.lower() is s, s.zfill(1) is s, format(s) is s, s.split()[0] is s, s[::1] is s
s = 'hello!' => '%s' % s is s, '{}'.format(s) is s, s % () is s, s.format() is s
s = 'ab'; a = 'a' => s[0] is a, s[:1] is a, chr(97) is a, s[:0] is '', str(7) is '7', s.strip('b') is a, s.split('b')[0] is a, 'A'.lower() is a, s[::2] is a, s.replace('b', '') is a, ''.join([a, '']) is a
n = 7; s = '7' => '%d' % n is s, '%s' % n is s, format(n) is s, format(n, 'd') is s, '{}'.format(n) is s, repr(n) is s
t = (1, 2); e = () => t[:] is t, t * 1 is t, t + () is t, () + t is t, tuple(t) is t, t[0:0] is e, t * 0 is e, tuple([]) is e, t[::1] is t
f = 1.5 => float(f) is f, +f is f, f.real is f, abs(f) is f, f + 0 is f, f.conjugate() is f, round(f, 400) is f
x = 5000; r = range(x, x + 2) => getattr(r, "start", x) is x, r[0] is x, next(iter(r)) is x
x = 10 ** 20; r = range(x, x + 2) => r[0] is x, next(iter(r)) is x
x = 5000 => range(x)[:].stop is x, slice(x).stop is x
[sys.getsizeof(x) for x in (1.0, '', 'abc', b'ab', (), (1, 2), [], None)]
"""
for case in CASES.strip().split("\n"):
    names, parts = dict(globals()), case.split(" => ")
    try:
        eval(compile("\n".join(parts[:-1]) + "\n", "case", "exec"), names)
        print(repr(eval(parts[-1], names)))
    except Exception as error:
        print("%s: %s" % (type(error).__name__, error))
    names.clear()
