# modes: script repl ipython
# Python 3 does not fold *, ** or << when the result might pass 128 bits.
def folded(text):
    f = eval('lambda: ' + text)
    return f() is f()

for text in ['2 ** 64', '2 ** 65', '10 ** 32', '10 ** 33', '1 << 127', '1 << 128',
             '(1 << 63) * 0xffffffffffffffff', '(1 << 64) * 0xffffffffffffffff',
             '(1 << 127) + 1', '2 ** 100 + 1']:
    print('%s: %s' % (text, folded(text)))
huge = str(10 ** 60)
print([folded(huge + tail) for tail in (' + 1', ' // 7', ' * 1', ' >> 1')])
