# modes: script repl ipython
import gc

few = 9
collected = gc.collect()
few_again = 9
print(id(few) == id(few_again))
many = 2e6
collected = gc.collect()
many_again = 2e6
print(id(many) == id(many_again))
