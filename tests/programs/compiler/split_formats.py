# The newest compilers turn a format of only %s, %r and %a into an f-string.
def pieces(a, b):
    return '%s is %r, 100%% (%s)' % (a, 5000, b), '%s%s' % (a, b)
def numbers(a):
    return '%d is %s' % (a, 6000), '%s' % a, '%s and %s' % (7000, 8000)
def mismatched(a):
    return '%s %s' % (a,), 'none' % ()
print(pieces.__code__.co_consts)
print(numbers.__code__.co_consts)
print(pieces(1, 2), numbers(3))
print('%5s|%-3r|' % (1, 2))
try:
    mismatched(1)
except TypeError as error:
    print(error)
