# The % operator, str.format and format().
# Each line is statements and a last expression, with " => " between them.


class I(object):
    def __init__(self, value):
        self.value = value

    def __index__(self):
        return self.value


CASES = r"""
'%' % ()
'%d' % ()
'%d' % (1, 2)
'a' % 1
'a' % [], 'a' % {}
'a' % 'b'
'%z' % 1
'%d' % 'a'
'%i' % None
'%x' % 1.5
'%x' % 'a'
'%f' % 'a'
'%f' % 10 ** 400
'%d' % inf
'%x' % I(255)
'%d' % I(255)
'%c%c' % (65, 'b')
'%c' % 'ab'
'%*d|%-*d|%.*f|%*d' % (5, 1, 4, 2, 2, 1.0, -4, 3)
'%*d' % ('a', 1)
'%*d' % (10 ** 30, 1)
'%.9999999999d' % 1
'%.200d' % 1
'%(a)s %(b)05d %%' % {'a': 1, 'b': 2}
'%(a)s' % 1
'%(a)s' % {}
'%(a' % {}
'%(a)s %s' % {'a': 1}
'%s %(a)s' % {'a': 1}
'%5%' % ()
'%5%' % 1
'%ld %Lf %hd' % (1, 2, 3)
'%a'%u'\xe9'
'%s'%u'a','%s%s'%('a',u'\xe9'),u'%s %d %r'%('a',1,u'b')
'%s' % ((1, 2),), '%s' % [1], '%s' % None, '%5s|%-5s|%.1s' % ('ab', 'cd', 'ef')
'{} {}'.format(1, 2), '{1}{0}{1}'.format('a', 'b'), '{a.real}{b[0]}{c[k]}'.format(a=1, b=[2], c={'k': 3}), '{{}}{{{}}}'.format(1)
'{:{}.{}f}|{!r:>5}|{!s}'.format(1.5, 8, 2, 'a', 'b')
'{'.format()
'}'.format()
'{0'.format(1)
'{0:d'.format(1)
'{}'.format()
'{a}'.format()
'{}{0}'.format(1)
'{0}{}'.format(1)
'{!x}'.format(1)
'{!}'.format(1)
'{!rr}'.format(1)
'{0.}'.format(1)
'{0[0]x}'.format([1])
'{:{:{}}}'.format(1, 2, 3)
'{:5}'.format(None)
'{:5}'.format([])
format(1, 'dd')
format(1, '.')
format(1, ',_')
format(1.0, '.9999999999')
format(65, 'c'), format(65, '5c'), format(65, '05c'), format(65, '<5c')
format(65, '+c')
format(65, '#c')
format(65, ',c')
format(-1, 'c')
format(10 ** 30, 'c')
format(10 ** 400, 'f')
format(True), format(True, 'd'), format(True, '5'), format(1.0), format('a')
format(1, u'5'), format('a', u'5'), format(u'a', '5'), format(1.5, u'5')
len('%.116d' % 1)
'%.117d' % 1
len('%.117d' % 10 ** 20)
"""
for case in CASES.strip().split("\n"):
    names, parts = dict(globals()), case.split(" => ")
    try:
        eval(compile("\n".join(parts[:-1]) + "\n", "case", "exec"), names)
        print(repr(eval(parts[-1], names)))
    except Exception as error:
        print("%s: %s" % (type(error).__name__, error))
    names.clear()
