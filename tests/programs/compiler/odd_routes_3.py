# python: 3.7 3.14 3.15
# modes: script repl
a = 5000; print([*(5000, 1)][0] is a, [5000, *()][0] is a, (5000, 5000, *())[1] is a)
a = 5000; print({**{}, 5000: 0, 1: 0}.popitem()[0] is 1, max({5000: 0, 1: 0, **{}}) is a)
a: int = 5000; b: "text" = 5000; print(a is b, f"{5000 is 5000} {a is 5000} {a is 4999 + 1}")
def f(*items, key=5000, other=5000):
    return items[0] is key, key is other, items[0] is items[1]
print(f(5000, 5000), f(*(5000, 5000)), f(5000, 5000, **{}), f(5000, *[5000], key=5000))
first, *rest = 5000, 5000, 5000; print(first is rest[0], rest[0] is rest[1], first is 5000)
print(5_000 is 5000, 0o11610 is 5000, True + 4999 is 5000, __debug__ + 4999 is 5000)
print(b"ab" is b"ab", b"a" * 2 is b"aa", b"\xff\xff"[0] + 4745 is 5000, f"ab" is "ab")
