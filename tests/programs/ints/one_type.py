# python: 3.7 3.14 3.15
# The methods and operators of Python 3's int.
def show(text):
    try:
        print(text, '->', repr(eval(text)))
    except (TypeError, ValueError, OverflowError, ZeroDivisionError, AttributeError) as error:
        print(text, '->', type(error).__name__, error)

class Count(int): pass

for text in r'''(5).to_bytes(0, 'big'); (-5).to_bytes(1, 'big'); (5).to_bytes(1, 'x'); (5).to_bytes(1, 5)
(-1).to_bytes(0, 'big', signed=True); (-128).to_bytes(1, 'big', signed=True); (128).to_bytes(1, 'big', signed=True)
(2 ** 70).to_bytes(10, 'little'); (-2 ** 70).to_bytes(10, byteorder='big', signed=True); (5).to_bytes()
int.from_bytes(b'\xff\x00', 'big', signed=True); int.from_bytes([1, 2], 'little'); int.from_bytes(b'', 'big')
int.from_bytes(5, 'big'); bool.from_bytes(b'a', 'big'); type(Count.from_bytes(b'a', 'big')).__name__
round(25, -1); round(35, -1); round(-25, -1); round(5, -1000); round(10 ** 30 + 5 * 10 ** 9, -10); round(5, 1.0)
(2 ** 70 - 1).bit_count(); (5).as_integer_ratio(); (5).__add__(2 ** 70); Count(2 ** 70) - Count(2 ** 70 - 3)
pow(3, -1, 7); pow(2, -1, 4); pow(5, -2, -1); pow(-3, 3, -7); 0 << 2 ** 70; -1 >> 2 ** 70; 1 << 2 ** 70; (-1) ** 10 ** 30
1 / 2 ** 1074; 1 / 2 ** 1075; 3 / 2 ** 1075; 0 / -2 ** 70; 2 ** 1024 / 1; 10 ** 400 / 10 ** 399; (2 ** 54 + 2) / 1
hash(2 ** 61 - 1); hash(-2 ** 61); hash(2 ** 200); 1 // 0; 2 ** 70 % 0; 1 / 0
len(str(10 ** 4299)); str(10 ** 4300); int('1' * 4301); len(hex(int('1' * 5000, 16)))'''.replace('\n', '; ').split('; '):
    show(text)
