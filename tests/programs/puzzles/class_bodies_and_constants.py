# modes: script repl ipython
class Shop(object):
    floor = 3
    price = 6400
    cost = 6400

class Stall(object):
    floor = 3
    price = 6400

print(Shop.floor is Stall.floor)
print(Shop.price is Shop.cost)
print(Shop.price is Stall.price)
