# modes: script repl ipython
def reuse():
    batch = list(range(70000, 70020))
    old = [id(item) for item in batch]
    del batch
    fresh = int("123456")
    return id(fresh) in old

print(reuse())
