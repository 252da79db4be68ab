# modes: script repl ipython
# 2.7 folds an operation only if its right operand is a bare literal.
def folded(text):
    f = eval('lambda x=1: ' + text)
    return f() is f()

for text in ['5000 + 1 + 1', '5000 + (1 + 1)', '2 * 5000 + 1', '1 + 2 * 5000',
             '2 ** 20 - 1', '2 ** 20 + 2 ** 3', '-(5000 + 1)', '5000 + -1',
             '5000 + -(1)', '+5000 + 1', '-(0) + 5000', 'x + 5000 + 1']:
    print('%s: %s' % (text, folded(text)))
