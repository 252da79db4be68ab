# For each operation and each size of int: x if the operand itself comes back, c if the result is
# another object that everyone shares, and n if it is new.
import copy, math, operator, sys
class I(int):
    pass
two = sys.version_info[0] == 2
sizes = [5, 300, 5000, 2 ** 30 - 1, 2 ** 30, 2 ** 40, 2 ** 63 - 1, 2 ** 63, 2 ** 70]
values = [int(str(sign * size)) for size in sizes for sign in (1, -1)] + [0, True, I(5), I(5000)]
if two:
    values += [long(0), long(5), long(-5000), -sys.maxint - 1]
operations = """
    +x; abs(x); x.real; x.numerator; x.conjugate(); x.__index__(); x.__int__(); x.__pos__()
    x.__trunc__(); int(x); -x; -(-x); ~~x; round(x); round(x, 2); round(x, -1); min(x, x + 0)
    max([x, x + 0]); x + 0; 0 + x; x - 0; x * 1; x // 1; x ** 1; pow(x, 1); x | 0; x ^ 0; x & -1
    x & x; x | x; sum([x]); sum([], x); sum([0], x); x << 0; x >> 0; x % 6000; x % -6000
    x % 2 ** 31; x % -2 ** 31; x % 2 ** 71; x % -2 ** 71; x % (abs(x) + 1); x % (2 * x + 1)
    divmod(x, 2 ** 71)[1]; divmod(x, -2 ** 50)[1]; divmod(x, 1)[0]; x - (x - 3); x + (3 - x); x - x
    (3 * x + 3) % (x or 1); (2 * x) % (x or 1); (3 * x) // (x or 1); x * 0; x & 3; x >> 69; x ^ x
    x ** 0; pow(x, 1, 7); next(enumerate('a', x))[0]; next(iter(range(x, x + 2))); hash(x)
    next(iter(range(x, 2 ** 64 if not two else x + 1)), None); int(str(x + 0)); int(float(x))
    x.bit_length(); x.imag; x.denominator; operator.index(x); operator.pos(x); copy.copy(x)
    copy.deepcopy(x); math.floor(x); math.trunc(x); sorted([x])[0]; int(I(x)); I(x) + 0
    list(enumerate('ab', x))[1][0]; long(x) if two else math.ceil(x)
"""
for text in operations.replace("\n", ";").split(";"):
    if not text.strip():
        continue
    marks = ""
    for x in values:
        try:
            result = eval(text.strip())
        except OverflowError:
            marks += "!"
            continue
        if result is x:
            marks += "x"
        else:
            marks += "c" if result is not None and result is int(str(int(result))) else "n"
    print(marks + " " + text.strip())
