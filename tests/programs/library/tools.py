# OSError's details, and the helpers of math, functools and itertools.
import functools
import itertools
import math
import sys


def show(*texts):
    for text in texts:
        try:
            print(repr(eval(text)))
        except Exception as error:
            print(type(error).__name__)


def original():
    "its doc"


original.mark = 1
wrapper = functools.wraps(original)(lambda: 0)
start = 1000

show(
    "OSError(2, 'text'), str(OSError(2, 'text')), OSError(99, 'x').strerror, OSError(1).errno",
    "IOError.__mro__, KeyError.__mro__, StopIteration.__bases__",
    "ValueError(1).with_traceback(None)",
    "wrapper.__name__, wrapper.__doc__, wrapper.mark",
    "math.fsum([0.1] * 10), math.fsum([]), math.fsum([1e100, 1, -1e100]), math.fsum([5e-324] * 2)",
    "math.fsum(['a'])",
    "math.pow(0.0, float('-inf'))",
    "math.floor(start / 200.0) is math.floor(start / 200.0)",
    "list(zip(itertools.count(sys.maxsize - 1), 'abcd')), list(zip(itertools.count(0.5, 2), 'ab'))",
    "next(itertools.count(start)) is start, next(itertools.count(start, 2)) is start",
    "sys.implementation.name",
)
