# modes: script repl ipython
# Floats, the empty tuple and strings.
a = 1.5; b = 1.5; f = lambda: 1.5
print([a is b, a is f(), a is float('1.5'), float(a) is a])
empty = ()
print(empty is tuple([]))
word = 'hello'; text = 'hello world!'; g = lambda: 'hello world!'
print([word is eval("'hello'"), word is ''.join(['hel', 'lo'])])
print([text is g(), text is eval("'hello world!'")])
mark = '!'
print([mark is text[-1], mark is chr(33)])
