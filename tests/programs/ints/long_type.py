# python: 2.7
# long() and the methods that only Python 2's two types have.
def show(text):
    try:
        print text, '->', repr(eval(text))
    except (TypeError, ValueError, OverflowError, ZeroDivisionError), error:
        print text, '->', type(error).__name__, error

class Big(long): pass
class Word(int): pass

for text in '''long(); long(5.9); long('5L '); long('5 L'); long(' x '); long('09', 0); long('0x1fL', 0)
int('01000000000000000000002L', 0); int('-01000000000000000000002L', 0); int('+01000000000000000000002L', 0)
long(True); long(Big(5)); int(Big(5)); Big(5) + 1; Word(5) + 1; Word(2 ** 70); Word(5L); -Word(0); Big('7')
(5).__add__(5L); (5L).__add__(5); (5).__coerce__(5L); (5L).__coerce__(5); (5).__cmp__(7); (5).__cmp__(5.0)
(5L).imag; (5L).denominator; (5L).__int__(); (5L).__index__(); (5).__long__(); (255L).__hex__(); (0L).__oct__()
pow(3, 40, 7); pow(2 ** 32, 2, 7); pow(3, 4, -7); pow(3, 0, 1); pow(3, -1, 7); pow(3, 2, 0); (-2) ** 63; 2 ** -1
0 << 100; 0L << 100; 1 << 2 ** 70; 1 >> 2 ** 70; 1 << -1; 1 / 0; 1L / 0; 1 % 0L; divmod(-7L, 2)
hash(2 ** 64 - 1); hash(2 ** 64); hash(-2 ** 64 + 1); hash(2 ** 63); hash(-1L)'''.replace('\n', '; ').split('; '):
    show(text)
