# A script is compiled whole, and typed input piece by piece. Literals can share
# an object only if they are compiled together.
a = 5000
b = 5000
print(a is b)

c = 6000; d = 6000
print(c is d)

if True:
    e = 7000
    f = 7000

print(e is f)
