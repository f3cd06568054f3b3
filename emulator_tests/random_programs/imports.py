"""Gives a program its imports, in any of the forms that Python has."""

import re

_MODULES = {"math": "math", "random": "random", "sys": "sys", "calc": "calcgen.calc"}
_MODULES |= {"time": "time", "ti_system": "ti_system"}
_MODULES |= {name: name for name in ("statistics", "string", "itertools", "functools", "operator")}
_MODULES |= {name: name for name in ("copy", "heapq", "bisect", "os", "dataclasses")}
# A name that `import *` brought is used, and then becomes the program's own.
_REBINDINGS = (
    "print(e > 2)\ne = 5\nprint(e)",
    "for _ in range(2):\n    print(int(tau))\n    tau = 9.5",
)


def with_imports(body, rng):
    """The body, which spells names as `math.sqrt`, under imports and respelt to suit them."""
    lines = []
    for short, module in _MODULES.items():
        prefix = re.compile(rf"(?<![\w.]){short}\.(?=(\w+))")
        names = sorted(set(prefix.findall(body)))
        if not names:
            continue
        form = rng.choice(["plain"] * 5 + ["renamed", "names", "star"])
        hides_a_built_in = short in ("operator", "os") or (short == "math" and "pow(" in body)
        if form == "plain" or hides_a_built_in:
            lines.append("from calcgen import calc" if short == "calc" else f"import {module}")
        elif form == "renamed":
            lines.append(f"import {module} as {short}_")
            body = prefix.sub(f"{short}_.", body)
        else:
            lines.append(f"from {module} import {'*' if form == 'star' else ', '.join(names)}")
            body = prefix.sub("", body)
            if (short, form) == ("math", "star"):
                body += f"\n{rng.choice(_REBINDINGS)}"
    return "\n".join([*lines, body])
