# 2.7 folds nothing in a code object whose line number steps by 255 or more at once.
for gap in 253, 254:
    text = "def f():\n a = 1" + "\n" * (gap + 1) + " return 5000 + 1"
    exec(text)
    print(f() is f())
