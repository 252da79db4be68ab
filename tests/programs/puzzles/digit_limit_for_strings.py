# modes: script repl
import sys

try:
    print(int("7" * 5000) % 1000)
except ValueError as error:
    print(error)
if hasattr(sys, "set_int_max_str_digits"):
    sys.set_int_max_str_digits(6000)
print(len(str(int("7" * 5000))))
