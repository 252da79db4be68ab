# What the compiler rejects after the parser has accepted it.
for text in [
    "return",
    "class A:\n return 1",
    "yield 1",
    "break",
    "continue",
    "for i in x:\n def f(): break",
    "for i in x: pass\nelse: continue",
    "for i in x:\n try: pass\n finally: continue",
    "def f(a, a): pass",
    "lambda a, *a: 0",
    "def f(a):\n global a",
    "def f():\n a = 1\n global a",
    "def f():\n print(a)\n global a",
    "def f():\n yield 1\n return 2",
    "def f():\n a = 1\n del a\n return lambda: a",
]:
    try:
        compile(text + "\n", "text", "exec")
        print("accepted")
    except SyntaxError as error:
        print(error.msg)
