# An instance of a subclass of int is an ordinary object: never the cached one,
# and never in a slot of the free list.
class Count(int):
    pass

print(Count(5) is Count(5))
print(Count(5) == 5)

five = 5
print(Count(5) + 0 is five)
