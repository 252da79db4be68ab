# The order of each pool, with what folding and dead code leave behind in it.
def show(value):
    if hasattr(value, "co_consts"):
        return "<%s %s>" % (value.co_name, " ".join([show(item) for item in value.co_consts]))
    if isinstance(value, frozenset):
        return "frozenset(%r)" % list(value)
    return repr(value)

for text in [
    "x = 1; y = 5000; z = 2 + 3",
    "x = 5000; y = 1; z = 2 + 3000; w = 3002",
    "x = -5; y = -6000; z = (1, 2000); w = -(6000)",
    "x = 1; y = 1.0; z = True; w = 0.0; v = -0.0; u = (1, 1.0); t = (1.0, 1)",
    "x = 5000; y = -1; z = ''; w = None; v = 255; u = 256; t = (); s = False",
    "x = not 5000; y = +6000; z = ~7000",
    "x = 1 + 2 * 5000; y = 2 * 5000 + 1; z = (1, 5000 + 1)",
    "x = 2 ** 64; y = 2 ** 65; z = 1 << 127; w = 1 << 128; v = 1 // 0; u = 7 / 2",
    "x = 'ab' * 3; y = 'ab' * 11; z = '%d' % 5; w = (1, 2) * 2; v = (1,) + (2,)",
    "x = (1000, 2000)[0]; y = 'abc'[1:]; z = (1000, 2000, 3000)[1:2]; w = 'abc'[:-1]",
    "x[1000:2000]; x[:]; x[y:3000]; x[::2]; x[4000:5000] = 1; x[6000:7000] += 1",
    "x = [1000, 2000, 3000]; y = [1000, 2000]; z = {1000, 2000, 3000}",
    "x = %r; y = %r" % (list(range(1000, 1030)), list(range(2000, 2031))),
    "x = {1000: 2000, 3000: 4000}; y = {1000: 2000}; z = {y: 1, 5000: 2}",
    "x in [1000, 2000]; x in {1000, 2000}; x in (y, 3000); x in []",
    "y = x in [3000, 4000] in z; w = z in x in [6000, 7000]",
    "a, b = 1000, 2000; c, d = x, 3000; e, f, g, h = 1, 2, 3, 4000; i, = 6000,",
    "a = b, c = 1000, 2000",
    "f(1000, a=2000, b=3000); x.f(4000)",
    "import a; from b import c, d; from e import *",
    "5000; 'a'; x = 6000; 1000 + 2000; (3000, 4000); None; -7000",
    "'doc'; x = None",
    "x = 5000 if 1000 else 6000; y = 1000 and 2000; z = 0 or 3000",
    "assert x, 'message'; assert 1000, 2000; assert 0, 3000",
    "if 0: x = 5000\nelse: y = 6000",
    "if 1 - 1: x = 5000\nelif 2000: y = 6000\nelse: z = 7000",
    "x = 5000\nif not 1000: y = 2000\nif x and 0: y = 3000\nif x or 4000: y = 6000",
    "x = 5000\nif x is None: y = 6000",
    "while 1: x = 5000",
    "while 0: x = 5000\nelse: x = 6000",
    "for a in [1000, 2000]: pass\nfor a in {1000, 3000}: pass",
    "try: x = 1000\nexcept E as e: y = 2000\nelse: z = 3000",
    "try: x = 1000\nfinally: y = 2000",
    "[5000 for x in (1, 2000)]",
    "x = 5000; [a for a in [1000, 2000] for b in [3000, 4000] if 6000 > a]",
    "x = (5000 for x in [1, 2000])",
    "x = {4000: 5000 for x in {1, 2000}}",
    "lambda: 5000; lambda: x; lambda: 'a'; lambda: 5000",
    "def f(): pass",
    "def f(a=1, b=5000): return 1000 + 2000",
    "def f(a=x, b=5000):\n 'doc'\n return 1 + 2",
    "def f():\n 'doc'\n raise x",
    "def f():\n a = 300\n b = 1",
    "def f():\n return 5000\n x = 6000",
    "def f():\n yield\n yield 5000",
    "def f(x):\n y = 5000\n if x is None: return 1\n return 2",
    "def f(x):\n for i in x: return 5000",
    "def f(x):\n y = 5000\n try: return 1\n finally: y = 6000",
    "def f():\n y = 5000\n try: x\n except E as e: return 6000",
    "def f():\n '''One.\n     Two.\n  '''",
    "def f():\n def g(): return 5000\n return [g for i in x]",
    "@d(1000)\ndef f(a=2000): pass",
    "class A: x = 5000",
    "@d(1000)\nclass A(2000):\n 'doc'\n def f(self): x.c = 1; return super().f()",
    "x = 5000; y = all(i for i in x); z = any(i for i in x)",
    "f(*x); f(*x, **y)",
]:
    print(text.replace("\n", "; ") + "\n    " + show(compile(text + "\n", "text", "exec")))
print(show(compile("5000 + 1", "text", "eval")))
print(show(compile("5000; 'a'\n", "text", "single")))
