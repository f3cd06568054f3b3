"""The built-ins, modules and methods of the subset, by their dotted names."""

import importlib
import sys

from calcgen.compiler.front.library import (
    canvas,
    chance,
    colours,
    console,
    copying,
    core,
    device,
    functional,
    keyed,
    machine,
    mathematics,
    methods,
    plot_styles,
    sequences,
    sorting,
    statistics,
    stepping,
    string_module,
    system,
    turtle,
)
from calcgen.compiler.front.library.signature import Constant, Function
from calcgen.compiler.front.mixed import classes
from calcgen.compiler.front.objects import built_ins
from calcgen.compiler.front.syntax import MODULES

FUNCTIONS: dict[str, Function] = {
    **core.FUNCTIONS,
    "isinstance": classes.is_instance,
    "type": classes.type_of,
    **sequences.FUNCTIONS,
    **methods.FUNCTIONS,
    **sorting.FUNCTIONS,
    **stepping.FUNCTIONS,
    **keyed.FUNCTIONS,
    **copying.FUNCTIONS,
    **console.FUNCTIONS,
    **device.FUNCTIONS,
    **mathematics.FUNCTIONS,
    **chance.FUNCTIONS,
    **statistics.FUNCTIONS,
    **string_module.FUNCTIONS,
    **functional.FUNCTIONS,
    **system.FUNCTIONS,
    **turtle.FUNCTIONS,
    **machine.FUNCTIONS,
    **canvas.FUNCTIONS,
    **colours.FUNCTIONS,
    **plot_styles.FUNCTIONS,
    **built_ins.FUNCTIONS,
}
CONSTANTS: dict[str, Constant] = {
    **console.CONSTANTS,
    **mathematics.CONSTANTS,
    **string_module.CONSTANTS,
    **machine.CONSTANTS,
    **canvas.CONSTANTS,
    **built_ins.CONSTANTS,
}
ADVICE = device.ADVICE  # for its modules' other names; the rest is in `front.advice`


def exports(module: str) -> list[str]:
    """The names that `from module import *` brings in Python, supported or not."""
    if module in MODULES and module in sys.stdlib_module_names:
        standard = importlib.import_module(module)
        public = [name for name in dir(standard) if not name.startswith("_")]
        return getattr(standard, "__all__", public)
    places = (name.rpartition(".") for name in (*FUNCTIONS, *CONSTANTS, *ADVICE))
    return [member for owner, _, member in places if owner == module]
