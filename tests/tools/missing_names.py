#!/usr/bin/env python3
"""Print objects/missing_names.h: the names that real CPythons have and intvm lacks.

    PYTHONS="python2.7 python3.7 python3.14 python3.15" tests/tools/missing_names.py build/intvm

The names come from dir() of a sample of each type and module. intvm is asked for each one, and
lacks it if the answer is no, or a refusal.
"""

import os
import subprocess
import sys
import textwrap

EDITIONS = {"2.7": 1, "3.7": 2, "3.14": 4, "3.15": 4}
MASKS = {
    1: "EDITION_CLASSIC",
    2: "EDITION_EARLY",
    3: "EDITION_CLASSIC | EDITION_EARLY",
    4: "EDITION_MODERN",
    5: "EDITION_CLASSIC | EDITION_MODERN",
    6: "EDITIONS_3",
    7: "0",
}

PRELUDE = """
import sys, math, time, copy, operator, gc, dis, functools, itertools, __future__
builtins = __import__("builtins" if sys.version_info[0] > 2 else "__builtin__")
class Class(object):
    def method(self): pass
def caught(text):
    try: eval(text)
    except Exception as error: return error
try: u"\\xe9".encode("ascii")
except UnicodeError as error: unencodable = error
def outer(x): return lambda: x
span = getattr(builtins, "xrange", range)
"""

MODULES = "sys math time copy operator gc dis functools itertools __future__".split()

# The name that missing.c looks under, the owner whose row it also gets, and samples.
OWNERS = [
    ("object", "", ["object()"]),
    ("class", "object", ["Class()"]),
    ("type", "object", ["type"]),
    ("int long", "object", ["5", "2 ** 70", "True"]),
    ("float", "object", ["0.5"]),
    ("str", "object", ["''"]),
    ("unicode", "object", ["u'' if span is not range else None"]),
    ("bytes", "object", ["b'' if span is range else None"]),
    ("tuple", "object", ["()"]),
    ("list", "object", ["[]"]),
    ("dict", "object", ["{}"]),
    ("dict_keys dict_items", "object", ["{}.keys() if span is range else None"]),
    ("dict_values", "object", ["{}.values() if span is range else None"]),
    ("set frozenset", "object", ["set()", "frozenset()"]),
    ("range xrange", "object", ["span(1)"]),
    ("slice", "object", ["slice(1)"]),
    ("iterator", "object", ["iter([])", "iter(span(1))", "enumerate('')"]),
    ("generator", "object", ["(x for x in '')"]),
    ("function", "object", ["outer"]),
    ("code", "object", ["outer.__code__"]),
    ("method instancemethod", "object", ["Class().method"]),
    ("builtin_function_or_method wrapper_descriptor", "object", ["len", "int.__add__"]),
    ("getset_descriptor", "object", ["int.real"]),
    ("property", "object", ["property(outer)"]),
    ("staticmethod classmethod", "object", ["staticmethod(outer)", "classmethod(outer)"]),
    ("super", "object", ["super(Class, Class())"]),
    ("file", "object", ["sys.stdout"]),
    ("BaseException", "object", ["BaseException()"]),
    ("OSError IOError", "BaseException", ["IOError()"]),
    ("ImportError", "BaseException", ["ImportError()"]),
    ("NameError AttributeError", "BaseException", ["NameError()", "AttributeError()"]),
    ("SyntaxError", "BaseException", ["caught('1 +')"]),
    ("UnicodeEncodeError UnicodeDecodeError", "BaseException", ["unencodable"]),
    ("builtins __builtin__", "", ["builtins"]),
    *((module, "", [module]) for module in MODULES),
]

# What no sample shows: the globals of __main__.
EXTRA = [
    ("builtins __builtin__", 7, "__builtins__ __file__"),
    ("builtins __builtin__", 2, "__annotations__"),
]


def run(command: list[str], text: str) -> list[str]:
    done = subprocess.run([*command, "-"], input=PRELUDE + text, capture_output=True, text=True)
    return done.stdout.split()


def lacked(intvm: list[str], sample: str, names: list[str]) -> set[str]:
    found: set[str] = set()
    while names:
        answers = run(intvm, f"x = {sample}\nfor name in {names}: print(hasattr(x, name))")
        found |= {name for name, answer in zip(names, [*answers, "refused"]) if answer != "True"}
        names = names[len(answers) + 1 :]
    return found


def main() -> None:
    masks: dict[str, dict[str, int]] = {owner: {} for owner, _, _ in OWNERS}
    for python in os.environ["PYTHONS"].split():
        version = run([python], "print('%d.%d' % sys.version_info[:2])")[0]
        for owner, _, samples in OWNERS:
            for sample in samples:
                names = run([python], f"x = {sample}\nif x is not None: print(' '.join(dir(x)))")
                if owner in MODULES:  # module.c refuses every private name
                    names = [name for name in names if not name.startswith("_")]
                for name in lacked([sys.argv[1], "--python", version], sample, names):
                    masks[owner][name] = masks[owner].get(name, 0) | EDITIONS[version]

    rows = []
    for owner, parent, _ in OWNERS:
        shared = {**masks["object"], **masks[parent]} if parent else {}
        own = {name: mask for name, mask in masks[owner].items() if mask & ~shared.get(name, 0)}
        for mask in sorted(set(own.values()), reverse=True):
            rows.append((owner, mask, " ".join(sorted(n for n in own if own[n] == mask))))

    print("/* The rows of missing.c's table, as tests/tools/missing_names.py prints them. */")
    print("// clang-format off")
    for owner, mask, text in rows + EXTRA:
        start = f'{{"{owner}", {MASKS[mask]},'
        lines = textwrap.wrap(text, 92)
        separator = " " if len(start) + len(text) <= 95 else "\n "
        print(start + separator + '"' + ' "\n "'.join(lines) + '"},')


if __name__ == "__main__":
    main()
