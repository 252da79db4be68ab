# python: 3.14 3.15
# Syntax that is newer than 3.7.
if (n := 10) > 5:
    print(n, [y := 2, y ** 2], abs(z := -1), z)
print(f'{n=}', f'{n + 1 = }', f'{n=:x}', f'{"a"=}', f'{"a"=!s}', f'{{1: 2}}{'a'}', f'{(n := 3)}')


def f(a, /, b, *, c):
    return *[a, b], c


print(f(1, b=2, c=3), (lambda a, /: a)(4))
try:
    1 / 0
except KeyError, ZeroDivisionError:
    print('either')
match = type = case = 1
print(match + type + case)
