# Seeded specs in both formatting languages, on ints of every size, floats and strings.
seed = 7


def pick(choices):
    global seed
    seed = (seed * 1103515245 + 12345) % 2 ** 31
    return choices[(seed >> 8) % len(choices)]


def attempt(function, *arguments):
    try:
        return function(*arguments)
    except (TypeError, ValueError, OverflowError) as error:
        return type(error).__name__


ints = [0, 7, -255, 1234567, 2 ** 63, -10 ** 25, True]
floats = [0.0, -0.0, 2.5, 0.125, -1234567.891, 1e16, 1e-5, 2.675, 1e22, float("inf"), float("nan")]
widths = ["", "", "1", "9", "14", "22"]
precisions = ["", "", ".0", ".2", ".7", ".20"]
for _ in range(25):
    row = []
    for values, precision, types in ((ints, [""], "dxXobne%"), (floats, precisions, "eEfFgG%n"), (["ab"], precisions, "s")):
        spec = pick(["", "", "<", "*^", "0="]) + pick(["", "", "", "+", " "]) + pick(["", "", "", "#"])
        spec += pick(["", "", "0"]) + pick(widths) + pick(["", "", ",", "_"]) + pick(precision)
        row.append(attempt(format, pick(values), spec + pick([""] + list(types))))
        pattern = "%" + pick(["", "-", "0", "+0", " ", "#", "#0"]) + pick(widths) + pick(precisions)
        row.append(attempt(lambda: (pattern + pick("dxXoeEfgGsr")) % pick(values)))
    print("|".join(row))
