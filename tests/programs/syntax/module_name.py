# modes: script repl ipython
print(__name__ is '__main__')
