# python: 3.7 3.14 3.15
# Syntax that only Python 3 has.
print(1_000, 0x_ff, 0b1_0, 1_0.0_1e0_1, 0_0, rb'\n')
first, *middle, last = *range(3), *[8, 9]
print(first, middle, last, [*middle, 0], {**{1: 2}, 3: 4}, *middle, 5, *[6], sep=' ', **{'end': '!\n'})
größe: int = 3
print(größe)


def f(a: int, *, b: 'text' = 2) -> int:
    yield from (a, b)


def later():
    ...


print(list(f(1)), later())
n, width = 255, 6
print(f'{n}', f'{n:x}|{n:#0{width}b}|{n:{"<"}{width}}|', f'{{{n}}}', f'{"a"!r:>5}', F'{n != 1}')
print(f'', f'a' 'b' f'{n}' '{n}', rf'\{n}\n', f'\t{n, 1}', f'{(lambda: 1)()}', f'{ {1: 2}[1] }')
print(f'''{n +
1}
{f"{n:{'_'}}"}''', f'{n:=5}', f'{"é"!a}')
