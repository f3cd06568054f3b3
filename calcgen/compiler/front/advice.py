"""What to write instead of a module or a library name that is refused.

tests/compiler/advice.txt follows each piece, and builds the result.
"""

import ast
import difflib
import sys
from collections.abc import Iterable

_NO_FILES = "A calculator has no files. Ask with input(), or keep numbers with calc.store()."
NO_SYSTEM = "Remove it. To clear the screen, use calc.clear()."
_NO_GRAPHICS = "Draw with turtle, or plot with matplotlib.pyplot."
_NO_BYTES = "Use a string, or a list of numbers from ord()."
_OWN_FUNCTION = "Write it as a function of your own."


def _table(rows: dict[str, str]) -> dict[str, str]:
    return {name: advice for names, advice in rows.items() for name in names.split()}


STANDARD_LAYERS = ("bisect", "heapq")  # the modules in `runtime/standard/`
_FOR_DRAWING = ("colorsys", "matplotlib.pyplot", "turtle")
_UNLISTED = {"calcgen.calc", "os"}
FOR_MODULES = _table({
    "os subprocess platform": NO_SYSTEM,
    "pathlib csv json pickle shelve sqlite3 io shutil": _NO_FILES,
    "numpy pandas scipy": "Use lists and loops, with math and statistics.",
    "decimal": "Use float: a calculator's arithmetic is decimal already.",
    "datetime calendar": "Ask for the date with input(), and work with its numbers.",
    "re": "Use the methods of strings, such as split, find and isdigit.",
    "queue": "Keep a list, with append and pop(0). For a queue by priority, use heapq.",
    "getpass": "Use input().",
    "argparse": "Ask with input(), or set a constant with -D NAME=VALUE.",
    "secrets": "Use random.",
    "colorama termcolor rich": "Print plain text, and choose its colour with calc.colour().",
    "keyboard msvcrt curses": "Read keys with calc.key().",
    "tkinter pygame PIL": _NO_GRAPHICS,
})  # fmt: skip

FOR_NAMES = _table({
    "open": _NO_FILES,
    "bytes bytearray": _NO_BYTES,
    "sys.maxsize": "A calculator has no such number; use math.inf, or a large one such as 10**9.",
    "math.nan": "Use None for a number that is missing.",
    "exec compile": "Write the statements in the program itself.",
    "globals locals vars": "Keep the values in a dict of your own.",
    "delattr": "Use a statement, as in `del pet.age`.",
    "id": "Give each object a number of its own, or compare objects with `is`.",
    "sys.argv": "Ask with input(), or set a constant with -D NAME=VALUE.",
    "sys.stdin sys.stdin.readline sys.stdin.read": "Use input().",
    "sys.stderr sys.stderr.write sys.stdout": "Use a plain print().",
    "operator.itemgetter operator.attrgetter": "Use a lambda, as in key=lambda row: row[1].",
    "functools.cmp_to_key": "Give key= a function of one item.",
    "itertools.zip_longest": "Give it two sources, or fill up the shorter lists and use zip().",
    "itertools.compress itertools.filterfalse": "Use a list comprehension.",
})  # fmt: skip

FOR_PYTHON_2 = {
    old: f"That name is from Python 2. Write {new}."
    for old, new in {"raw_input": "input", "xrange": "range", "unichr": "chr"}.items()
}


def for_name(dotted: str, exported: Iterable[str]) -> str:
    """For a built-in, or something in a module that exports these names."""
    name, names = dotted.rpartition(".")[2], list(exported)
    if dotted.startswith(("str.", "list.", "dict.", "set.")):
        return f"Call it on the value itself, as in value.{name}()."
    if dotted.startswith("os."):
        return NO_SYSTEM
    if dotted.startswith("cmath."):
        return "Write it with what docs/classes.md lists for cmath, such as exp and log."
    if dotted.startswith("sys.float_info"):
        return "Write a number: a calculator has 14 digits, and goes from 1e-99 to 1e99."
    if names and name not in names and dotted not in FOR_NAMES:
        close = difflib.get_close_matches(name, names, n=1)
        return f"Check the spelling{f': did you mean {close[0]}?' if close else '.'}"
    return FOR_NAMES.get(dotted, _OWN_FUNCTION)


def for_literal(value: object) -> str:
    """For bytes or `...`."""
    return _NO_BYTES if isinstance(value, bytes) else "Use None."


def for_module(module: str, importable: Iterable[str]) -> str:
    """For a module that is neither in the library nor among the user's files."""
    package, _, inner = module.partition(".")
    if package in FOR_MODULES:
        return FOR_MODULES[package]
    if package in sys.stdlib_module_names or package == "calcgen":
        names = ", ".join(sorted({*importable, *STANDARD_LAYERS, *_FOR_DRAWING} - _UNLISTED))
        return f"A program can import {names}, and `from calcgen import calc`."
    name = module.rpartition(".")[2] or "NAME"
    if inner or not package:
        return f"If it is your own, put {name}.py beside this program and write `import {name}`."
    return f"If it is your own, put {name}.py beside this program."


def it_takes(least: int, most: int) -> str:
    """For a call with too many or too few arguments."""
    count = f"{least} to {most}" if most > least else most or "no"
    return f"It takes {count} argument{'s' * (count != 1)}."


def without_keywords(node: ast.Call, least: int, most: int) -> str:
    """For a call of a function that takes no argument by name."""
    if len(node.args) < least:
        return it_takes(least, most).removesuffix(".") + ", without names."
    return f"Leave out {', '.join(f'{keyword.arg}=' for keyword in node.keywords)}."
