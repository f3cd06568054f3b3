"""Fills the grammar's templates with random expressions of the right types."""

import re
import zlib
from contextlib import contextmanager
from dataclasses import dataclass, field

import grammar
from grammar.numbers import large

_HOLE = re.compile(r"`(?:(\w):)?([^`]+)`")
_TYPE_LETTER = re.compile(r"\b[TUNPA]\b")
_INT_LEAVES = {"order": "`effect`", "sweep": "`sweeping`"}


class NoVariable(Exception):
    """A template wants a variable of a type that has none in scope. Its argument is the type."""


@dataclass
class Function:
    name: str
    parameters: dict[str, str]  # name: type
    result: str | None
    recursive: bool  # if so it takes `depth` first, and passes on depth - 1
    defaults: dict[str, str] = field(default_factory=dict)
    shared: list[str] = field(default_factory=list)  # the globals that it may assign


def members(kind):
    """The types in a tuple type. Tuples do not nest directly."""
    return kind[1:-1].split(",")


def _match(pattern, kind, choices):
    """The type letters that make the pattern this type, or None."""
    if pattern in choices:
        return {pattern: kind} if kind in choices[pattern] else None
    if pattern == "[T]" and kind[0] == "[":
        return {"T": kind[1:-1]}
    return {} if pattern == kind else None


class Expressions:
    """`scope` maps what can be read to its type; `writable` names what can be assigned."""

    def __init__(self, rng, topics, digits):
        self.rng, self.topics, self._digits = rng, topics, digits
        self.scope, self.writable = {}, set()
        self.functions, self.inside = [], None
        self._names, self._in_f_string, self._rules = 0, False, {}
        self._taste = rng.random()
        items = self._item_types()
        lists = [f"[{item}]" for item in items] if "list" in topics else []
        self.types = [*items, *lists, "bool"]
        self._choices = {
            "T": items,
            "U": items,
            "N": [kind for kind in items if kind in ("int", "float")],
            "P": [kind for kind in self.types if "float" not in kind],
            "A": self.types,
        }

    def _item_types(self):
        optional = {
            "str": {"str"},
            "float": {"float"},
            "big": {"big"},
            "[int]": {"nested"},
            "(int,int)": {"tuple"},
            "(int,str)": {"tuple", "str"},
            "(int,[int])": {"tuple", "nested"},
        }
        kinds = ["int", "int", *(kind for kind, needs in optional.items() if needs <= self.topics)]
        return (
            kinds
            + ["bool"] * self.chance(0.15)
            + ["[str]"] * ({"nested", "str"} <= self.topics and self.chance(0.3))
        )

    def chance(self, probability):
        return self.rng.random() < probability

    def fresh(self, stem):
        self._names += 1
        return f"{stem}{self._names}"

    @contextmanager
    def nested_scope(self):
        saved = dict(self.scope), set(self.writable)
        try:
            yield
        finally:
            self.scope, self.writable = saved

    def variable(self, kind, writable=False):
        names = [name for name, its in self.scope.items() if its == kind]
        names = [name for name in names if name in self.writable] if writable else names
        if not names:
            raise NoVariable(kind)
        return self.rng.choice(names[-3:] if self.chance(0.4) else names)

    def pick(self, table, kind=None):
        """A rule of this program's topics, with a type for each of its letters."""
        key = (id(table), kind, self._in_f_string)
        if key not in self._rules:
            found = [
                (rule, letters)
                for rule in table
                if rule.suits(self.topics)
                and not (self._in_f_string and '"' in rule.template)
                and (letters := _match(rule.result, kind, self._choices) if kind else {})
                is not None
            ]
            self._rules[key] = found, [self._liking(rule) for rule, _ in found]
        if not self._rules[key][0]:
            raise NoVariable
        rule, letters = self.rng.choices(*self._rules[key])[0]
        return rule, dict(letters)

    def _liking(self, rule):
        """Each program has a few favourite rules, so that rare ones meet each other."""
        chance = zlib.crc32(f"{self._taste}{rule.template}".encode()) % 100
        return rule.weight * (12 if chance < 8 else 1 if chance < 60 else 0.1)

    def resolve(self, pattern, letters):
        def choose(letter):
            return letters.setdefault(letter[0], self.rng.choice(self._choices[letter[0]]))

        return _TYPE_LETTER.sub(choose, pattern)

    def fill(self, template, depth, letters=None, named=None):
        letters, named = {} if letters is None else letters, dict(named or {})

        def hole(match):
            label, body = match.groups()
            text = named[body[1:]] if body[0] == "@" else self._hole(body, depth, letters)
            named[label] = text
            return text

        outer = self._in_f_string
        self._in_f_string = outer or 'f"' in template
        try:
            return _HOLE.sub(hole, template)
        finally:
            self._in_f_string = outer

    def _hole(self, body, depth, letters):
        if body in grammar.WORDS:
            words = [w for w in grammar.WORDS[body] if not (self._in_f_string and "\\" in w)]
            return self.fill(self.rng.choice(words), depth if body == "test" else depth - 1)
        if body == "new":
            return self.fresh("w")
        if body in ("large", "root"):
            digits = self._digits if body == "large" else self._digits // 2 + 1
            return f"({large(self.rng, digits)})"
        body = self.resolve(body, letters)
        if body[0] in "$=":
            return self.variable(body[1:], writable=body[0] == "=")
        if body.startswith("gen "):
            return self._comprehension(body[4:], depth)
        if body.startswith("key "):
            with self.nested_scope():
                self.scope[name := self.fresh("k")] = body[4:]
                return f"lambda {name}: {self.expression('int', max(depth, 1))}"
        return self.expression(body, depth)

    def expression(self, kind, depth):
        if depth > 0 and self.chance(0.95 if kind == "bool" else 0.75):
            for _ in range(4):
                try:
                    return self._compound(kind, depth - 1)
                except NoVariable:
                    continue
        elif kind == "bool" and self.chance(0.7):
            return self.fill("(`int` `compare` `int`)", 0)
        for topic, word in _INT_LEAVES.items() if kind == "int" else ():
            if topic in self.topics and self.chance(0.25):
                return self.fill(word, 0)
        if kind in self.scope.values() and self.chance(0.7 if kind in grammar.LITERALS else 0.9):
            return self.variable(kind)
        return self.literal(kind)

    def _compound(self, kind, depth):
        callees = [function for function in self.callable() if function.result == kind]
        if callees and self.chance(0.3):
            return self.call(self.rng.choice(callees), depth)
        if kind[0] == "(" and self.chance(0.6):
            return f"({', '.join(self.expression(part, depth) for part in members(kind))})"
        rule, letters = self.pick(grammar.EXPRESSIONS, kind)
        return f"({self.fill(rule.template, depth, letters)})"

    def literal(self, kind):
        if kind[0] == "[":
            items = (self.expression(kind[1:-1], 0) for _ in range(self.rng.randint(1, 4)))
            return f"[{', '.join(items)}]"
        if kind[0] == "(":
            return f"({', '.join(self.expression(part, 0) for part in members(kind))})"
        if kind == "big":
            return self.fill("`large`", 0)
        special = [
            values
            for (topic, its), values in grammar.TOPIC_LITERALS.items()
            if its == kind and topic in self.topics
        ]
        text = repr(self.rng.choice(self.rng.choice([grammar.LITERALS[kind], *special])))
        ends_f_string = self._in_f_string and ('"' in text or "\\" in text)  # before Python 3.12
        return self.literal(kind) if ends_f_string else f"({text})"

    def callable(self):
        """Earlier functions; a recursive one can also call itself and later recursive ones."""
        if self.inside is None:
            return self.functions
        at = self.functions.index(self.inside)
        if not self.inside.recursive:
            return self.functions[:at]
        return [f for f in self.functions if not f.recursive or "depth" in self.scope]

    def call(self, function, depth):
        positional, named = [], []
        if function.recursive:
            from_outside = self.rng.choice(["1", "2", "2", "3", "`$int` % 4"])
            positional.append("depth - 1" if self.inside else self.fill(from_outside, 0))
        by_name = False
        for name, kind in function.parameters.items():
            left_out = name in function.defaults and self.chance(0.5)
            by_name = by_name or left_out or self.chance(0.1)
            if not left_out:
                own = [each for each in function.shared if self.scope.get(each) == kind]
                is_own = own and self.chance(0.5)  # what it is given then changes under it
                value = self.rng.choice(own) if is_own else self.expression(kind, depth)
                named.append(f"{name}={value}") if by_name else positional.append(value)
        self.rng.shuffle(named)
        return f"{function.name}({', '.join(positional + named)})"

    def iteration(self, depth, reusable=()):
        """`target in iterable`. The target's names, new or from `reusable`, enter the scope."""
        if "list" in self.topics and self.chance(0.25):
            kind = self.resolve("T", {})
            if f"[{kind}]" in self.scope.values():
                return self._over_indexes(kind)
        while True:
            rule, letters = self.pick(grammar.ITERABLES)
            try:
                iterable = self.fill(rule.template, depth, letters)
                break
            except NoVariable:
                continue
        names = []
        for kind in self.resolve(rule.result, letters).split():
            old = [n for n in self.scope if n in reusable and self.scope[n] == kind]
            old = [name for name in old if name not in names]
            names.append(self.rng.choice(old) if old and self.chance(0.25) else self.fresh("i"))
            self.scope[names[-1]] = kind
            self.writable.add(names[-1])
        return f"{', '.join(names)} in {iterable}"

    def _over_indexes(self, kind):
        """The visited item is in scope as if it were a variable, to be read and assigned."""
        names = {"a": self.variable(f"[{kind}]"), "i": self.fresh("i")}
        iterable, index = (each.format(**names) for each in self.rng.choice(grammar.INDEX_LOOPS))
        item = f"{names['a']}[{index}]"
        self.scope |= {names["i"]: "int", item: kind}
        self.writable.add(item)
        return f"{names['i']} in {iterable}"

    def _comprehension(self, kind, depth):
        with self.nested_scope():
            shadowable = [name for name in self.scope if name[0] == "v" and name.isidentifier()]
            clauses = f"for {self.iteration(depth, shadowable)}"
            if self.chance(0.12):
                clauses += f" for {self.iteration(0)}"
            if self.chance(0.35):
                clauses += f" if {self.expression('bool', 1)}"
            return f"{self.expression(kind, max(depth, 1))} {clauses}"
