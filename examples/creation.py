# A literal, a string and a float all lead to the same kind of object.
literal = 2000
parsed = int("2000")
truncated = int(2000.9)
print(type(parsed))
print(literal == parsed == truncated == int(u"2000") == int("7d0", 16))
print(parsed is literal)
print(int("200") is int(200.9))
