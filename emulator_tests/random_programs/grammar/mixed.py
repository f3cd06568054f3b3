"""None, variables that change type, mixed lists and results, isinstance and type."""

import re

from grammar.rules import rules

WORDS = {
    "thing": ["None", "None", "`int`", "`int`", "`bool`", "'ab'", "''", "(`near`, 'c')", "`P`",
              "(None if `bool` else `P`)", "either(`bool`, `P`, `P`)", "maybe(`int`, `P`)"],
    "class": ["int", "int", "str", "bool", "list", "tuple", "(int, str)", "type(None)"],
    "endless": ["float('inf')", "float('-inf')", "(-float('inf'))"],
    "is": ["is", "is not", "==", "!="],
}  # fmt: skip
HELPERS = {
    "maybe": "def maybe(n, thing):;>if n % 3:;>>return thing;>return None",
    "weigh": "def weigh(thing):;>if thing is None:;>>return -1;>if isinstance(thing, int):"
    ";>>return thing % 7;>return len(thing)",
}

_TABLE = r"""
6 | mixed | int  | weigh(`thing`)
3 | mixed | A    | (maybe(`int`, `A`) or `A`)
3 | mixed | bool | (maybe(`int`, `A`) `is` None)
3 | mixed | bool | isinstance(`thing`, `class`)
2 | mixed | bool | (type(`thing`) `is` `/int/str/bool/list`)
2 | mixed | bool | (either(`bool`, `thing`, None) `/==/!=` `thing`)
2 | mixed | bool | (not `thing`)
1 | mixed risk | int | (maybe(`int`, `int`) + 1)
2 | mixed list | int | [`thing`, `thing`, None].count(`thing`)
2 | mixed list | [int] | [weigh(`x:new`) for `@x` in [`thing`, `thing`, `thing`]]
2 | mixed list | [T] | [`x:new` for `@x` in [maybe(`int`, `T`), None, `T`] if `@x` is not None]
4 | mixed | | `x:new` = `thing`;print(weigh(`@x`));`@x` = `A`;`=A` = `@x`
4 | mixed | | `x:new` = `thing`;if `test`:;>`@x` = `thing`;print(`@x`, weigh(`@x`))
4 | mixed | | `x:new` = None;for `i:new` in range(`count`):;>if `@x` is None or `@i` > `@x`:
              ;>>`@x` = `@i` + `near`;>elif `bool`:;>>`@x` = None;>>`/break/continue`;print(`@x`)
3 | mixed | | `x:new` = `thing`;`y:new` = `thing`;for `i:new` in range(`count`):
              ;>`@x`, `@y` = `@y`, `@x`;>if isinstance(`@x`, int):;>>`@x` += `@i`
              ;>elif isinstance(`@y`, str):;>>`@y` = len(`@y`);print(`@x`, `@y`)
3 | mixed | | `x:new` = maybe(`int`, `A`);if `@x` is not None:;>`=A` = `@x`
2 | mixed | | `x:new` = `thing`;def `f:new`():;>global `@x`;>`@x` = `thing`;>return 1
              ;if `@x` is not None and `@f`():;>print(`@x`);`@x` = `thing`;print(`@f`(), `@x`)
2 | mixed | | `x:new` = `thing`;try:;>`@x` = `int`;>`@x` = 6 // (`@x` % 2);>`@x` = 'ok'
              ;except ZeroDivisionError:;>print(`@x` + 1);print(`@x`)
2 | mixed | | try:;>print(either(`bool`, `int`, `/None/'a'/(1, 2)`) - 1)
              ;except TypeError:;>print(0)
2 | mixed | | def `f:new`(`n:new`):;>if `@n` <= 0:;>>return `thing`;>`r:new` = `@f`(`@n` - 1)
              ;>return None if `@r` else `@n`;print(`@f`(`small`))
3 | mixed -big | | `x:new` = `endless`;for `i:new` in range(`count`):
                   ;>`@x` = `/min/max`(`@x` `/+/-` `@i`, either(`bool`, `int`, `endless`))
                   ;print(`@x`, -`@x` `/</>=/==` `int`, `@x` != `endless`)
3 | mixed list -big | | `x:new` = [`endless`, math.inf] + `[int]`[:2]
                        ;for `i:new` in range(1, len(`@x`)):
                        ;>if `@x`[`@i` - 1] + `int` `/</>` `@x`[`@i`]:;>>`@x`[`@i`] = `int`
                        ;print(`@x`, `/min/max/sorted`(`@x`))
4 | mixed list | | `x:new` = [`thing`] * 2;`@x`.append(`thing`);`@x`[`/0/1/-1`] = `thing`
                   ;print(`@x`)
3 | mixed list | | `x:new` = `[P]``/[:4]/[:2] * 2/[:3].copy()/[:2] + [0]`;`@x`.append(`thing`)
                   ;print(`@x`)
3 | mixed list | | `x:new` = [`thing`, `thing`];`@x`.extend(`[int]`[:3]);`@x`.insert(1, `thing`)
                   ;print(`@x`.pop(), `@x`[::-1], `thing` in `@x`)
3 | mixed list | | `x:new` = None;if `bool`:;>`@x` = `a:$[T]`;if `@x`:;>`@x`.append(`T`)
                   ;print(`@x` is `@a`, len(`@a`))
2 | mixed list | | `x:new` = [(`thing`, `int`), (`thing`, `thing`)];for `a:new`, `b:new` in `@x`:
                   ;>print(`@a`, weigh(`@b`))
2 | mixed list | | `x:new` = [[None] * 2 for _ in range(2)];`@x`[`int` % 2][`int` % 2] = `thing`
                   ;print(`@x`)
2 | mixed float | | for `x:new` in [`int`, `float`, None]:;>print(type(`@x`).__name__)
"""
RULES = rules(re.sub(r"\n +", "", _TABLE))  # an indented line goes on with its row
