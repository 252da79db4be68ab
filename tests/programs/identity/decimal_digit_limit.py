# modes: script repl
# Python 3 refuses decimal conversions of more than 4300 digits.
def attempt(action):
    try:
        return action()
    except ValueError:
        return 'ValueError'

print(attempt(lambda: len(str(10 ** 4299))))
print(attempt(lambda: len(str(10 ** 4300))))
print(attempt(lambda: int('7' * 4300) % 1000))
print(attempt(lambda: int('7' * 4301) % 1000))
print(attempt(lambda: len('%x' % 16 ** 5000)))
