# modes: script repl ipython
low = 256
low_again = 256
print(low is low_again)
high = 257
high_again = 257
print(high is high_again)
print(high == high_again)
