# modes: script repl ipython
hare, hound = 240, 240
for step in range(2000):
    if hare is not hound:
        break
    hare += 2
    hound += 2
print(hare)
