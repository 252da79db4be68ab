# modes: script repl ipython
# Floats, tuples and strings go through the same pools.
a = 1.5; b = 1.5; c = 1.0 + 0.5
print((a is b, a is c, float(a) is a, +a is a, a.real is a, abs(a) is a))
print((0.0 is -0.0, 0.0 is 0.0, -0.0 is -0.0, (1, 2)[0] is (1.0, 2)[0]))
print((1e999 - 1e999 is 1e999 - 1e999, 1e999 is 1e9999))
t = (1, 5000); u = (1, 5000); e = ()
print((t is u, e is (), e is tuple([]), tuple(t) is t, t[:] is t, t * 1 is t, t + () is t))
print((t is (lambda: (1, 5000))(), (5000, 1) is ((5000, 1), 2)[0], (1,) + (2,) is (1, 2)))
word = "word_1"; text = "two words"; folded = "wo" + "rd_1"; same_line = "two words"
print((word is "word_1", word is folded, text is same_line, text is "two words"))
print((word is (lambda: "word_1")(), text is (lambda: "two words")(), word is eval("'word_1'")))
print((word is ("word_1", 1)[0], text is ("two words", 1)[0], word is "".join(["wo", "rd_1"])))
print(("a" * 20 is "aaaaaaaaaaaaaaaaaaaa", "a" * 21 is "aaaaaaaaaaaaaaaaaaaaa"))
print(("a" * 4096 is "a" * 4096, "a" * 4097 is "a" * 4097, "a!" * 2 is "a!a!", "%d" % 50 is "50"))
print(("" is text[:0], "t" is text[0], " " is text[3:4], "!" is chr(33), "\n" is chr(10)))
print((str(7) is "7", "\x41" is chr(65), "ab"[1] is "b", "abc"[:2] is "ab", "a b" is "a" " b"))
