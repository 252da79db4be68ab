# int() of strings and objects, with CPython's errors.
def show(text):
    try:
        print('%s -> %r' % (text, eval(text)))
    except (TypeError, ValueError, OverflowError, IndexError) as error:
        print('%s -> %s: %s' % (text, type(error).__name__, error))

class Truncates(object):
    def __trunc__(self): return 7
class Indexes(object):
    def __index__(self): return 7
class Flag(object):
    def __int__(self): return True
class Wide(object):
    def __int__(self): return 2 ** 70

for text in r'''int(Truncates()); int(Indexes()); int(Flag()); int(Wide()); int(None)
int([], 10); int('5', 1); int('5', 'a'); int('5', 2.0); int(base=10); int('7', base=8); int()
int(''); int(' x '); int(u' x '); int(b'x'); int(u'\uff11\u0662\u3000'); int('1\x002'); int('1\x002', 10)
int('- 5'); int('+-5'); int('5L'); int('\t-0b101\n', 0); int('010', 0); int('09', 0); int('000', 0)
int('0x', 16); int('0x_f', 16); int('0b1', 16); int('1_0'); int('1__0'); int('_1'); int('1_'); int('0_0', 0)
int('-0x8000000000000000', 0); int('9223372036854775808'); int('zZ' * 9, 36); int('0' * 50 + '7')
int('x' * 300); int(-2.0 ** 63); int(2.0 ** 63); int(-0.9); int(1e22); int(float('nan')); int(float('inf'))
float(2 ** 53 + 1); float(2 ** 64 + 2 ** 11); float(2 ** 64 + 2 ** 11 + 1); float(2 ** 1024 - 2 ** 970)
[1][2 ** 70]; [1] * 2 ** 70; hex(-2 ** 64); oct(0); oct(-8); oct(2 ** 64); bin(-2 ** 65)'''.replace('\n', '; ').split('; '):
    show(text)
