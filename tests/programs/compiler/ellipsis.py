# python: 3.7 3.14 3.15
# modes: script repl
def stub(): ...
def uses():
    x = ...
    return x, (..., 5000)
print(stub(), uses(), uses()[0] is ..., bool(...))
print(stub.__code__.co_consts, uses.__code__.co_consts)
try:
    compile('... = 1', '', 'exec')
except SyntaxError as error:
    print(str(error).split(' (')[0])
