# python: 3.7 3.14 3.15
for text in [
    "nonlocal a",
    "def f():\n nonlocal a",
    "a = 1\ndef f():\n nonlocal a",
    "def f(a):\n nonlocal a",
    "def f():\n a = 1\n def g():\n  global a\n  nonlocal a",
    "def f():\n a = 1\n def g():\n  a = 2\n  nonlocal a",
    "def f(): from math import *",
    "a = *b",
    "yield from a",
    "def f(): [(yield) for a in b]",
    "def f(): ((yield) for a in b)",
]:
    try:
        compile(text + "\n", "text", "exec")
        print("accepted")
    except SyntaxError as error:
        print(error.msg, error.lineno)
