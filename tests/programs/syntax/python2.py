# python: 2.7
# Syntax that only Python 2 has.
import sys
print 0777, 0L, 10l, 0xFFL, 017L, `1L`, `1, 'a'`, 1 <> 2
print 1,
print
print >>sys.stdout, 2, 3,
print >>sys.stdout
print (1, 2), (3)
print [x for x in 1, 2, 3], repr(ur'\u0041\n'), repr('a' u'b'), repr(b'a' 'b'), repr('\u0041')
space = {}
exec 'x = 7 / 2' in space
exec 'y = x + 1' in space, space
print space['y']
try:
    raise ValueError, 'old'
except (KeyError, ValueError), error:
    print error
nonlocal = async = True = 5
print nonlocal, async, True
if 1:
        print 'spaces'
	print 'a tab'
