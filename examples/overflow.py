# Python 2's int is one machine word, and a result that does not fit is a long.
# Python 3 has only the long, and calls it int.
import sys

largest = sys.maxsize
print("%r is of type %s" % (largest, type(largest).__name__))
print("%r is of type %s" % (largest + 1, type(largest + 1).__name__))
print("%r is of type %s" % (largest + 1 - 1, type(largest + 1 - 1).__name__))
