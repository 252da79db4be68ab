# Everyday formats take a short cut. These stand on both sides of each of its limits.
def show(make):
    try:
        return repr(make())
    except (TypeError, ValueError, IndexError, KeyError) as error:
        return type(error).__name__


def digest(texts):
    total = 0
    for character in "|".join(texts):
        total = (total * 31 + ord(character)) % 1000000007
    return total


values = [0, 7, -7, 10, 99, -100, 255, 999, -1000, 10 ** 9, 2 ** 63 - 1, -2 ** 63, 2 ** 64, True, "", "a", "abc",
          "x" * 70, "y" * 250, "z" * 600]
widths = ["", "0", "1", "2", "5", "05", "005", "0005", "19", "64", "064", "65", "100"]
for flag in ["", "-", "0", "-0", "+", " "]:
    for kind in "dsxXobi,":
        pattern = "<%" + flag + "W" + kind + ">"
        print("%s %d" % (pattern, digest(show(lambda: pattern.replace("W", width) % value)
                                        for width in widths for value in values)))
for align in ["", "<", ">", "^", "=", "0<", "0>", "*>", "<<", ":>", "a>"]:
    for kind in ["", "d", "s", "x", "X", "o", "b", "q", ",", ",d", ",x", "_"]:
        specs = [align + width + kind for width in widths]
        print("%s %d %d" % (align + kind,
              digest(show(lambda: format(value, spec)) for spec in specs for value in values),
              digest(show(lambda: ("[{:" + spec + "}]").format(value)) for spec in specs for value in values)))

for pattern in ["", "%", "%%", "%d%%", "%d %d", "%d %d %d", "%5", "%\0", "a\0%d\0%s", "%5%%d%d"]:
    print("%r %s" % (pattern, show(lambda: pattern % (1, 2))))
for pattern in ["{}{}", "{1}{0}{1}", "{0}{}", "{}{0}", "{2}", "{}{}{}", "{{}}{}", "{", "}", "{0", "{:", "{:5",
                "{00}", "{001}", "{:}", "{0!r}", "{a}", "{:{}}", "{:\0}"]:
    print("%r %s" % (pattern, show(lambda: pattern.format(1, 2))))
for count in (1, 2, 4, 5, 6, 7, 8, 21, 22, 32, 33):
    print("%d %d" % (digest([("%64d" * count) % ((-2 ** 63,) * count)]),
                     digest([("{:b}" * count).format(*[-2 ** 63] * count)])))

powers = [sign * (10 ** n + step) for n in range(21) for step in (-1, 0) for sign in (1, -1)]
print(" ".join(str(int(n)) for n in powers))
print(all(int(str(n)) == n and "%d" % int(n) == str(n) for n in powers))
print([("ab1" * n).count("1", n % 3, 40) for n in range(20)])
