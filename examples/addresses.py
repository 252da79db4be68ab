# id() is an object's address. Two names for a cached value have one address.
a = 256
b = 256
print(id(a) == id(b))

c = 257
d = 257
print(id(c) == id(d))

print("cached ints are %d bytes apart" % abs(id(2) - id(1)))
