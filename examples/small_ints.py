# Small ints are made once, at start-up, and shared. int() of a string makes its
# result at run time, so only that cache can make two results one object.
print(int("256") is int("256"))
print(int("257") is int("257"))
print(int("-5") is int("-5"))
print(int("-6") is int("-6"))

cached = [n for n in range(-100, 2000) if int(str(n)) is int(str(n))]
print("the cache holds %d..%d" % (cached[0], cached[-1]))
