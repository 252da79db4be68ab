# modes: script repl ipython
wide = 123456789123456789123456789
print(hex(wide))
print(oct(wide))
print(bin(wide)[-12:])
print(hex(wide).rstrip("L").replace("0x", ""))
print(hex(wide // wide))
