# modes: script repl ipython
# A folded expression gives the same object on every call.
def folded(text):
    f = eval('lambda: ' + text)
    return f() is f()

for operator in ['+', '-', '*', '//', '%', '**', '<<', '>>', '&', '|', '^']:
    right = {'%': 50000, '&': 65535}.get(operator, 2)
    print('%s %s' % (operator, folded('90000 %s %d' % (operator, right))))
for text in ['-(9000)', '~9000', '9000 / 2', 'abs(-9000)', 'pow(9000, 2)']:
    print('%s %s' % (text, folded(text)))
for text in ['True + 9000', '(not 0) + 9000', '(1 < 2) + 9000', '(0 or 9000) + 1']:
    print('%s %s' % (text, folded(text)))
