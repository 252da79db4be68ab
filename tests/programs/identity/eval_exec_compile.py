# modes: script repl ipython
# cycles: space holds f, whose globals it is
# Every compilation makes its own constants; a code object keeps them.
a = 7000
print(a is eval('7000'))
print(eval('7000') is eval('7000'))
code = compile('7000', '<text>', 'eval')
print(eval(code) is eval(code))
space = {}
exec('x = 7000\ny = 7000\nf = lambda: 7000', space)
print([space['x'] is space['y'], space['x'] is space['f'](), space['x'] is a])
print(eval('200') is eval('100 + 100'))
