# str, unicode and bytes.
# Each line is statements and a last expression, with " => " between them.

CASES = r"""
repr('a\'b'),repr('a"\'b'),repr('\x00\x7f\t\\'),repr(u'\xe9\xa0\u4e2d'),repr(b'\xff')
ascii([u'\xe9\U0001f600']),ascii(u'\u1234')
str(), str(1), str(b'a'), str(u'a'), str(object=1)
str(u'\xe9')
str(u'\xe9\xe8a')
str(b'a', 'ascii'), str(b'\xc3\xa9', 'utf-8')
str('a', 'ascii')
str(1, 'ascii')
unicode(),unicode(1),unicode('a'),unicode(u'\xe9'),unicode('\xc3\xa9','utf8')
unicode('\xe9')
'\xe9'+u'a'
u'\xe9'.encode('utf-8'),u'\xe9'.encode('latin-1'),b'\xe9'.decode('latin1'),'a'.encode(),b'a'.decode()
u'\u1234'.encode('latin-1')
b'\xe9'.decode('ascii')
bytes(3), bytes([1, 2]), bytes(), bytes(b'a'), bytes(range(3))
bytes(-1)
bytes([256])
bytes(['a'])
bytes('a')
bytes('a', 'ascii')
bytes(1.0)
bytes(1, 'ascii')
b'\x01\xff'.hex(), bytes.fromhex('01 ff')
bytes.fromhex('0')
bytes.fromhex('0g')
1 in b'\x01', b'a' in b'ab', list(b'ab'), b'ab'.find(98)
256 in b'a'
'a' in b'a'
1 in 'a'
1 in u'a'
'a'==u'a','a'==b'a','a'<'b','ab'>'a',u'\xe9'<u'\u1234'
'a' < b'a'
'a'.find(1)
'a'.count(None)
'a'.split(1)
'a'.split('')
'a b'.split(maxsplit=1)
'a'.split(' ', 'a')
'a'.strip(1)
b'a'.strip('a')
'a'.startswith(1)
'a'.startswith(('b', 'a')), 'a'.endswith(())
'a'.startswith((1,))
'a'.replace(1, 2)
'a'.partition(1)
'a'.join(1)
'a'.join([1])
'a'.join(['a', None])
u'a'.join([1])
b'a'.join([1])
','.join([]), ','.join('abc'), ','.join(['a', u'b']), u','.join(['a'])
'a'.center('a')
'a'.center(4,'*'),'-1'.zfill(5),'+'.zfill(3),u'\xe9'.rjust(3,u'\u4e2d')
'a\r\nb\rc\n\nd\x0be'.splitlines(True), 'a\r\nb\n'.splitlines()
'abc'.removeprefix('a'), 'abc'.removesuffix('c')
u' \xa0a\u3000'.strip(),u'a\u2003b\x1cc'.split(),u'a\xe9b\xe9'.rfind(u'\xe9'),u'\xe9\xe8'.replace(u'',u'-'),u'\xe9a\xe8'.strip(u'\xe9')
s='x'*600 => for i in range(3000): s+=u'\xe9' if i%7 else 'ab' => len(s),s[-9:],s.count('ab')
s = 'x' * 600; t = s; d = {s: 1} => s += 'y' => len(t), len(s), t in d
s = u'a\xe9b\u4e2d' * 3 => [ord(s[i]) for i in (7, 1, 11, 0, 3, 3, -2)], len(s[5:9]), s[9:2:-3] == u'\xe9ba'[:2] + s[3]
"""
for case in CASES.strip().split("\n"):
    names, parts = dict(globals()), case.split(" => ")
    try:
        eval(compile("\n".join(parts[:-1]) + "\n", "case", "exec"), names)
        print(repr(eval(parts[-1], names)))
    except Exception as error:
        print("%s: %s" % (type(error).__name__, error))
    names.clear()
