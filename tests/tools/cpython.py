"""Runs a program on a real CPython: as a script, typed at its prompt, or typed into IPython.

The interpreters come from $PYTHONS, a list of commands or paths, or else are python2.7, python3.7,
python3.14 and python3.15 on the PATH. Each stands for the model of its own version.
"""

from __future__ import annotations

import io
import json
import os
import shutil
import subprocess
import sys
import tempfile
import tokenize
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

MODELS = ["2.7", "2.7-32", "3.7", "3.14", "3.15"]
MODES = ["script", "repl", "ipython"]
USUAL_MODELS = [model for model in MODELS if model != "2.7-32"]
TIMEOUT = 300  # seconds

DESCRIBE = """
import sys
try:
    from importlib.util import find_spec as find
except ImportError:
    from pkgutil import find_loader as find
print("%d.%d" % sys.version_info[:2] + "-32" * (sys.maxsize < 2 ** 32))
print(find("IPython") is not None)
print(sys.version_info >= (3, 13))
"""

# Since 3.13 a terminal gets another REPL than a pipe does, and it cuts inputs differently. This
# is that REPL's console, without the line editor.
NEW_REPL = """
import json, sys, _pyrepl.console
repl = _pyrepl.console.InteractiveColoredConsole(dict(__name__="__main__"))
for index, typed in enumerate(json.loads(sys.stdin.read())):
    repl.push(typed, filename=f"<python-input-{index}>", _symbol="single")
"""

# Echoes are plain reprs with no Out[n], and tracebacks stay off standard output.
IPYTHON = """
import json, sys
from IPython.core.displayhook import DisplayHook
from IPython.core.interactiveshell import InteractiveShell
from traitlets.config import Config

class Bare(DisplayHook):
    def write_output_prompt(self):
        pass

class Shell(InteractiveShell):
    def _showtraceback(self, kind, value, lines):
        sys.stderr.write(kind.__name__ + "\\n")

settings = Config(HistoryManager=Config(enabled=False), PlainTextFormatter=Config(pprint=False))
shell = Shell.instance(config=settings, displayhook_class=Bare)
for typed in json.loads(sys.stdin.read()):
    shell.run_cell(typed, store_history=True)
"""


@dataclass(frozen=True)
class Python:
    command: str
    model: str
    has_ipython: bool
    has_new_repl: bool


@dataclass(frozen=True)
class Answer:
    """Standard output, exit status and, after a failure, the last line of standard error."""

    out: bytes
    status: int = 0
    error: bytes = b""


@lru_cache(maxsize=None)
def pythons() -> list[Python]:
    named = os.environ.get("PYTHONS", "").split()
    found = []
    for command in named or [f"python{model}" for model in USUAL_MODELS]:
        works = shutil.which(command) is not None
        facts = execute([command, "-c", DESCRIBE]).out.decode().split() if works else []
        if facts and facts[0] in MODELS:
            found.append(Python(command, facts[0], facts[1] == "True", facts[2] == "True"))
        elif named:
            sys.exit(f"{command} is not a CPython of one of these versions: {' '.join(MODELS)}")
    if not found:
        sys.exit('No CPython was found. Name some, as in PYTHONS="python2.7 /opt/bin/python3.14".')
    return found


def find(model: str, mode: str) -> Python | None:
    able = (python for python in pythons() if python.has_ipython or mode != "ipython")
    return next((python for python in able if python.model == model), None)


def typed_inputs(source: str) -> list[str]:
    """Cuts a program where a person would get a fresh prompt."""
    lines = source.split("\n")
    inputs: list[str] = []
    opener = previous = None
    for token in tokenize.generate_tokens(io.StringIO(source).readline):
        if token.type == tokenize.NEWLINE and opener:
            goes_on = opener.start[1] > 0 or opener.string in ("elif", "else", "except", "finally")
            if not inputs or not (goes_on or (previous and previous.string == "@")):
                inputs.append("")
            inputs[-1] += "\n".join(lines[opener.start[0] - 1 : token.start[0]]) + "\n"
            previous, opener = opener, None
        elif not opener and token.string.strip() and token.type != tokenize.COMMENT:
            opener = token
    return inputs


def execute(command: list[str], stdin: str = "") -> Answer:
    settings = {name: value for name, value in os.environ.items() if not name.startswith("PYTHON")}
    with tempfile.TemporaryDirectory() as home:
        settings.update(
            PYTHONIOENCODING="utf-8", PYTHONDONTWRITEBYTECODE="1", IPYTHONDIR=home, NO_COLOR="1"
        )
        done = subprocess.run(
            command, input=stdin.encode(), capture_output=True, env=settings, timeout=TIMEOUT
        )
    last_line = done.stderr.rstrip(b"\n").rpartition(b"\n")[2]
    return Answer(done.stdout, done.returncode, last_line if done.returncode else b"")


def run(python: Python, mode: str, program: Path) -> Answer:
    if mode == "script":
        return execute([python.command, str(program)])
    inputs = typed_inputs(program.read_text(encoding="utf-8-sig"))
    if mode == "ipython":
        return execute([python.command, "-c", IPYTHON], json.dumps(inputs))
    if python.has_new_repl:
        return execute([python.command, "-c", NEW_REPL], json.dumps(inputs))
    return execute([python.command, "-i"], "\n".join(inputs) + "\n")
