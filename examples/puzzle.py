a = 256  # Which of the four checks are True?
b = 256  # And is it the same when you type these lines at the prompt?

c = 257
d = 257

def check():
    e = 257
    f = 257

    print("a is b: " + str(a is b))
    print("c is d: " + str(c is d))
    print("c is e: " + str(c is e))
    print("e is f: " + str(e is f))

check()
