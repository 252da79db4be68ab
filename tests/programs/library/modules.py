# sys, math, operator, copy, functools, gc and time.
# cycles: a list that holds itself is copied
import copy
import functools
import gc
import math
import operator
import sys
import time

x = int("5000")
wide = 10 ** 30
huge = 10 ** 400
inf = float("inf")


CASES = [
    'sys.maxsize, sys.byteorder, sys.version_info[:2], sys.version_info.major, sys.version_info >= (3,), (3, 8) < sys.version_info, len(sys.version_info), sys.version[:3], sys.hexversion >> 16',
    'sys.maxint',
    'sys.version_info',
    'sys.int_info',
    'sys.long_info',
    'sys.float_info',
    'sys.hash_info.modulus, sys.hash_info.inf',
    'sys.nope',
    'from sys import nope',
    'import __builtin__',
    'import builtins; print(builtins.abs(-1))',
    'sys.getsizeof(1), sys.getsizeof(wide), sys.getsizeof(True), sys.getsizeof(1.5), sys.getrecursionlimit()',
    'sys.setrecursionlimit(0)',
    'sys.get_int_max_str_digits()',
    'sys.set_int_max_str_digits(5)',
    'sys.intern("a b") is sys.intern("a" + " b"[:2])',
    'sys.intern(5)',
    'sys.stdout.write("text\\n"), sys.stdout.flush()',
    'sys.stdout.write(5)',
    'math.pi, math.e, math.sqrt(2), math.sqrt(wide), math.exp(1), math.sin(1), math.atan2(1, 2), math.fabs(-2), math.degrees(1), math.radians(90), math.hypot(3, 4)',
    'math.sqrt(-1)',
    'math.sqrt(huge)',
    'math.sqrt("a")',
    'math.exp(1000)',
    'math.sin(inf)',
    'math.acos(2)',
    'math.acosh(0)',
    'math.atanh(1)',
    'math.log(8, 2), math.log(1000, 10), math.log10(1000), math.log(huge), math.log10(huge), math.log(huge, 10), math.log(2 ** 2000 - 1), math.log(3 ** 999, 3), math.log(inf)',
    'math.log2(2 ** 2000), math.log2(2 ** 49 - 1)',
    'math.log(0)',
    'math.log(0.0)',
    'math.log(-1.5)',
    'math.log(-huge)',
    'math.log(2, 1)',
    'math.floor(2.5), math.ceil(-2.5), math.trunc(-2.5), math.floor(1e20), math.floor(wide), math.floor(True), math.floor(x) is x, math.trunc(x) is x',
    'math.floor(inf)',
    'math.ceil("a")',
    'math.trunc("a")',
    'math.pow(2, 10), math.pow(2, 0.5), math.fmod(-7, 2), math.copysign(1, -0.0), math.modf(-2.5), math.frexp(8), math.ldexp(1, 10), math.ldexp(1, -wide)',
    'math.pow(0, -1)',
    'math.pow(-8, 0.5)',
    'math.pow(10, 400)',
    'math.fmod(1, 0)',
    'math.ldexp(1, 5000)',
    'math.ldexp(1, 1.0)',
    'math.isnan(inf), math.isinf(inf), math.isnan(inf - inf)',
    'math.isclose(1, 1 + 1e-10), math.isclose(1, 1.1, rel_tol=0.2), math.isclose(0, 1e-10), math.isfinite(1), math.inf, math.tau',
    'math.factorial(0), math.factorial(5), math.factorial(20), math.factorial(25)',
    'math.factorial(5.0)',
    'math.factorial(5.5)',
    'math.factorial(-1)',
    'math.factorial(wide)',
    'math.gcd(12, -18), math.gcd(0, 0), math.gcd(wide, 2 ** 70), math.gcd(-2 ** 63, 0), math.gcd(True, 4)',
    'math.gcd(), math.gcd(x) is x, math.gcd(8, 12, 6), math.lcm(), math.lcm(4, -6), math.lcm(0, 5), math.lcm(wide, 7)',
    'math.gcd(1.5, 2)',
    'math.isqrt(0), math.isqrt(99), math.isqrt(wide - 1)',
    'math.isqrt(-1)',
    'math.comb(5, 2), math.comb(2, 5), math.comb(100, 50), math.comb(wide, 2), math.comb(wide, wide), math.perm(5), math.perm(5, 2), math.perm(2, 5)',
    'math.comb(-1, 1)',
    'math.comb(1, -1)',
    'math.prod([]), math.prod([2, 3], start=wide), math.prod([1.5, 2])',
    'math.sqrt(1, 2)',
    'math.nope',
    'operator.add(1, 2), operator.floordiv(7, 2), operator.truediv(7, 2), operator.pow(2, 70), operator.and_(6, 3), operator.neg(1), operator.invert(1), operator.iadd([1], [2])',
    'operator.lt(1, 2), operator.is_(x, x), operator.is_not(x, x + 0), operator.not_(0), operator.truth([]), operator.contains([1], 1), operator.getitem("ab", 1), operator.index(x) is x',
    'operator.div(7, 2)',
    'operator.index(1.5)',
    'operator.itemgetter(1)("ab"), operator.itemgetter(1, 0)("ab")',
    'copy.copy(x) is x, copy.deepcopy(wide) is wide, copy.deepcopy([x])[0] is x, copy.copy({1: 2}), copy.deepcopy({1: [2]}), copy.deepcopy({1, 2})',
    't = (1, (2,)); u = (1, []); print((copy.copy(u) is u, copy.deepcopy(t) is t, copy.deepcopy(u) is u))',
    'a = [1]; b = copy.deepcopy([a, a]); print((b[0] is b[1], b[0] is a, copy.copy([a])[0] is a))',
    'a = []; a.append(a); b = copy.deepcopy(a); print((b[0] is b, b is a))',
    'functools.reduce(operator.mul, range(1, 25)), functools.reduce(max, [], 5)',
    'functools.reduce(max, [])',
    'functools.reduce(max, 5)',
    'gc.isenabled(), gc.disable(), gc.isenabled(), gc.enable(), gc.collect() >= 0',
    'time.time() > 1e9, time.sleep(0)',
    'time.perf_counter() <= time.perf_counter()',
    'from math import *; print(floor(pi))',
]

for case in CASES:
    try:
        try:
            code = compile(case, "<case>", "eval")
        except SyntaxError:
            code = compile(case, "<case>", "exec")
        outcome = repr(eval(code))
    except BaseException as error:
        outcome = "%s: %s" % (type(error).__name__, error)
    print("%s -> %s" % (case.replace("\n", " / "), outcome))
