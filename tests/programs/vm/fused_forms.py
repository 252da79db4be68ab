# Each operator in each fused form, on operands that stay in the fast path and ones that leave it.
values = [0, 1, -1, 7, 300, -5000, 2 ** 31, 2 ** 62, -2 ** 63, 2 ** 64, True]
forms = ['a OP b', 'a OP 3', '(a,)[0] OP b', '(a,)[0] OP 3', '(a,)[0] OP (b,)[0]']
for op in '+ - * // % << >> & | ^ < <= == != > >='.split():
    lines = ['r = 5000']
    for form in forms:
        form = form.replace('OP', op)
        lines += ['r = ' + form, 'out.append(r)', 'out.append(%s)' % form,
                  'if %s: out.append(0)' % form, 'if not (%s): out.append(1)' % form]
    at_top = compile('\n'.join(lines), 'top', 'exec')
    space = {'out': []}
    exec('def inside(a, b):\n    ' + '\n    '.join(lines), space)
    for a in values:
        for b in values[:5] if op in ('<<', '>>') else values:
            space.update(a=a, b=b)
            for run in (lambda: eval(at_top, space), lambda: space['inside'](a, b)):
                try:
                    run()
                except (ZeroDivisionError, ValueError):
                    space['out'].append(None)
    check = 0
    for character in repr(space['out']):
        check = (check * 31 + ord(character)) % 1000003
    print('%s %d %d' % (op, len(space['out']), check))
    space.clear()

def unbound(items):
    for step in range(3):
        try:
            print(items[step - 2] + missing)
        except UnboundLocalError as error:
            print(error)
        missing = items[-1] = step + 5000
    return items
print(unbound([1, 2, 3]))
