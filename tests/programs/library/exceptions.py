# Exception objects, their hierarchy, raising and chaining.
import sys


class Custom(Exception):
    pass


class Coded(ValueError):
    def __init__(self, code):
        self.code = code


class Passing(Custom):
    def __init__(self, a, b=0):
        Custom.__init__(self, "%d and %d" % (a, b))


def caught(text):
    try:
        exec(text, globals())
    except BaseException as error:
        return error


CASES = [
    'ValueError(), ValueError(1), ValueError("a", 2), KeyError("k"), Custom("x"), Custom, ValueError',
    '[str(e) for e in (ValueError(), ValueError(1), ValueError("a", 2), KeyError("k"), KeyError(), SyntaxError("s"), OSError("o"))]',
    'Coded(5).args, Coded(5).code, str(Coded(5)), Coded(code=1), Passing(1, b=2), Passing(1).args',
    'ValueError("a").message, ValueError(1, 2).message',
    'ValueError(1, 2)[1], list(ValueError(1, 2))',
    'SystemExit().code, SystemExit(2).code, SystemExit(1, 2).code',
    'StopIteration(5).value, StopIteration().value',
    'e = Custom("a"); e.message = "b"; e.extra = 1; e.args = [1, 2]; print((e.message, e.extra, e.args))',
    'e = SystemExit(1); e.code = 2; print((e.code, e.args))',
    'ValueError().nope',
    'ValueError() == ValueError(), len({ValueError(), ValueError()}), bool(ValueError())',
    'issubclass(ZeroDivisionError, ArithmeticError), issubclass(KeyboardInterrupt, Exception), issubclass(NotImplementedError, RuntimeError), issubclass(UnboundLocalError, NameError), IOError is OSError',
    'RecursionError',
    'raise ValueError',
    'raise Custom("a", 1)',
    'raise Coded',
    'raise 5',
    'raise int',
    'raise ValueError, "old"',
    'raise ValueError, (1, 2)',
    'raise ValueError(1), 2',
    'assert 0, "why"',
    'try: 1 // 0\nexcept (KeyError, ArithmeticError) as e: print(type(e).__name__)',
    'try: 1 // 0\nexcept 5: pass',
    'try: 1 // 0\nexcept ((KeyError, ZeroDivisionError),): print("nested")',
    'try: 1 // 0\nexcept Exception: print(sys.exc_info()[:2])',
    'caught("try: 1 // 0\\nexcept Exception: [][0]").__context__',
    'e = caught("raise ValueError from KeyError(1)"); print((e.__cause__, e.__context__, e.__suppress_context__))',
    'e = caught("try: 1 // 0\\nexcept Exception: raise KeyError from None"); print((e.__cause__, type(e.__context__), e.__suppress_context__))',
    'caught("try: 1 // 0\\nexcept Exception as e: raise e").__context__',
    'caught("1 +").lineno, caught("\\n\\n1 +").msg, type(caught("if 1:\\npass")).__name__',
    'caught("sys.exit()").args, caught("sys.exit(3)").code, caught("sys.exit(\'bye\')").code',
    'caught("{}[(1, 2)]").args',
]

for case in CASES:
    try:
        try:
            code = compile(case, "<case>", "eval")
        except SyntaxError:
            code = compile(case, "<case>", "exec")
        outcome = repr(eval(code))
    except BaseException as error:
        outcome = "%s: %s" % (type(error).__name__, error)
    print("%s -> %s" % (case.replace("\n", " / "), outcome))
