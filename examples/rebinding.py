# An int never changes. Assignment makes a new one, and only then drops the old.
n = int("258")
kept = n
n += 1
print("%d %d" % (kept, n))
print(n is kept)

before = id(n)
n += 1
print(id(n) == before)
