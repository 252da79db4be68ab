# Reading floats, and their errors.
# Each line is statements and a last expression, with " => " between them.


class I(object):
    def __init__(self, value):
        self.value = value

    def __index__(self):
        return self.value


inf, nan = float("inf"), float("nan")
CASES = r"""
float('1_0'), float(' 1.5\n'), float('-Infinity'), float('+nan'), float('1e400'), float('.5'), float('5.'), float(b'1')
float('abc')
float('1x')
float(' 1 2 ')
float('0x10')
float('1__0')
float('1e')
float('1\x002')
float('nan(1)')
float(I(3))
float(None)
float([])
float(1, 2)
float(x=1)
float(10 ** 400)
10 ** 400 * 1.0
10 ** 400 > 1e+308, 10 ** 400 < inf, 10 ** 400 == nan
1.0 / 0
1.0 // 0
1.0 % 0
divmod(1.0, 0)
0.0 ** (-1)
10.0 ** 400
(-1.0) ** inf, nan ** 0, 1 ** nan, 0.0 ** (-inf), (-inf) ** 3, (-0.0) ** 3, 2 ** (-1.0)
pow(2.0, 2, 3)
pow(2, 2, 3.0)
1.0 << 1
~1.0
round(1.5, 1.0)
round(1.5, None)
round(2.5), round(-0.5), round(0.5, 0), round(2.675, 2), round(1.5, 10 ** 30), round(1.5, -10 ** 30)
round(inf)
round(nan)
round(1.7e+308, -308)
inf.as_integer_ratio()
nan.as_integer_ratio()
1.5.real, 1.5.imag, 1.5.conjugate(), 2.0.is_integer(), inf.is_integer(), 2.5.__trunc__(), 2.5.__int__()
float.fromhex('1.8'), float.fromhex('-0x1p-2'), float.fromhex(' inf '), float.fromhex('ff'), float.fromhex('-nan')
float.fromhex('0x')
float.fromhex('zz')
float.fromhex('1p9999')
hash(inf), hash(-inf), hash(-1.0), hash(2.0 ** 64), hash(-2.0 ** 63), hash(2.0 ** 63)
"""
for case in CASES.strip().split("\n"):
    names, parts = dict(globals()), case.split(" => ")
    try:
        eval(compile("\n".join(parts[:-1]) + "\n", "case", "exec"), names)
        print(repr(eval(parts[-1], names)))
    except Exception as error:
        print("%s: %s" % (type(error).__name__, error))
    names.clear()
