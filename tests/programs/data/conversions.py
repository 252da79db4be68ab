# Bytes that are not UTF-8, mappings that are not dicts, and floats made whole.
import math
import sys

samples = [b"\xff", b"a\x80", b"\xc0\x80", b"\xf5", b"\xc3\xa9", b"\xf0\x9f\x98\x80"]
if sys.version_info[0] == 3:
    samples += [b"\xc3", b"\xc3a", b"\xe2\x82", b"\xe2\x82a", b"\xe0\x80\x80", b"\xed\xa0\x80", b"\xf4\x90\x80\x80",
                b"ab\xf0\x9f\x98", b"\xf0\x9f\x98\x00"]
    print([round(256.0) is int("256"), math.floor(5.5) is int("5"), math.ceil(5.5) is int("6"),
           (5.0).as_integer_ratio()[0] is int("5"), (2.5).as_integer_ratio()[0] is int("5"),
           (0.0).as_integer_ratio()[0] is int("0"), (2.5).as_integer_ratio()[1] is int("2"),
           int(5.5) is int("5"), math.trunc(5.5) is int("5")])
for sample in samples:
    try:
        print([ord(character) for character in sample.decode("utf-8")])
    except UnicodeDecodeError as error:
        print(error)


class Squares(object):
    def keys(self):
        return [3, 1, 2]

    def __getitem__(self, key):
        return key * key


print(dict(Squares()))
try:
    print(hash(slice(1, 2, 3)))
except TypeError as error:
    print(error)
