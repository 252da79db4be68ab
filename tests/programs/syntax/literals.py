# The forms of numbers and strings that both dialects share.
print([0, 00, 0x1F, 0XaB, 0o17, 0O7, 0b101, 0B1, 18446744073709551616, 0xFFFFFFFFFFFFFFFFF])
print([1., .5, 1.5e3, 1E-2, 1.e+1, 09.5, 00e0, 1e400, 0xe+1, 1..real])
print(['a' "b" '''c''' """d""", '', """'"x""", '\'\"\\', 'a\
b', '''a
b''', '#'])
print([ord(c) for c in '\a\b\f\n\r\t\v\0\7\101\1018\x41\x7f'])
print([r'\n\'', R"\\", len(b'\xff\377'), len(br'\x'), len(u'\u00e9\U0001F600\xe9')])
