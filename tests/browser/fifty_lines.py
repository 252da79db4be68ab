# A longer program, with calls, a class, containers, a long and an error in it.
import sys

LIMIT = 1000
prices = [250, 1000, 4000, 1000]
stock = {"bolt": 1000, "nut": 12}

class Account(object):
    fee = 300

    def __init__(self, balance):
        self.balance = balance

    def charge(self, amount):
        self.balance = self.balance - amount - self.fee
        return self.balance

def factorial(n):
    if n < 2:
        return 1
    return n * factorial(n - 1)

def same(left, right):
    return left is right

def total(items):
    result = 0
    for item in items:
        result += item
    return result

account = Account(9000)
for price in prices:
    account.charge(price)

print(total(prices))
print(account.balance)

big = factorial(21)
print(big > sys.maxsize)

print(same(250, prices[0]))
print(same(LIMIT, LIMIT))
print(prices[1] is prices[3])
print(stock["bolt"] is LIMIT)

try:
    print(LIMIT // 0)
except ZeroDivisionError:
    print("no share for nobody")
