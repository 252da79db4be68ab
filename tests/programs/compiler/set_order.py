# A set display of constants may go through a frozenset, which shows in its order.
print(list({1000, 2000, 3000}))
print(list({8, 0, 16, 24, 32, 40, 1, 9}))
print(list({100, 200, 300, 400, 500, 600, 700, 800, 900, 1000, 1100}))
for item in {8, 0, 16, 24, 32}:
    print(item)
print([item for item in {1000, 2000, 3000, 4000, 5000, 6000}])
print(list(item for item in {64, 32, 128, 256, 512, 7}))
