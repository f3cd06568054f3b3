"""Turns `match` into `if` and `elif`."""

import ast
import copy
from dataclasses import dataclass, field

from calcgen.compiler.errors import Refused
from calcgen.compiler.front.rewriting import nodes
from calcgen.compiler.front.rewriting.nodes import BUILT_IN, assign, built_in, load, placed

_MATCH_THEMSELVES = ("bool", "dict", "float", "int", "list", "set", "str", "tuple")


def expand(tree: ast.Module) -> None:
    """Rewrite the tree."""
    matches = [node for node in ast.walk(tree) if isinstance(node, ast.Match)]
    if not matches:
        return
    classes = {node.name: node for node in ast.walk(tree) if isinstance(node, ast.ClassDef)}
    nodes.substitute(tree, {node: _as_tests(node, classes) for node in matches})


def _as_tests(node: ast.Match, classes: dict[str, ast.ClassDef]) -> list[ast.stmt]:
    subject: ast.expr = node.subject
    opening = []
    if not isinstance(subject, ast.Name) or _may_change(subject.id, node):
        subject = load(name := f"the subject at line {node.lineno}")
        opening.append(assign(name, node.subject, node))
    rest: list[ast.stmt] = []
    for case in reversed(node.cases):
        found = _Case(classes)
        found.add(case.pattern, subject)
        tests, body = found.tests, case.body
        if case.guard:
            tests += [*found.binding_tests(), case.guard]
        else:
            body[:0] = [assign(name, part, case.pattern) for name, part in found.captures]
        rest = [placed(ast.If(_joined(ast.And(), tests), body, rest), case.pattern)]
        rest = rest if tests else body
    return opening + rest


def _may_change(name: str, node: ast.Match) -> bool:
    """Whether a capture or a guard may assign the subject's variable before a later test."""
    guards = (each for case in node.cases if case.guard for each in ast.walk(case.guard))
    patterns = (each for case in node.cases for each in ast.walk(case.pattern))
    return any(isinstance(each, ast.Call | ast.NamedExpr) for each in guards) or any(
        name in (getattr(each, "name", None), getattr(each, "rest", None)) for each in patterns
    )


def _joined(op: ast.boolop, tests: list[ast.expr]) -> ast.expr:
    return ast.BoolOp(op, tests) if len(tests) > 1 else tests[0] if tests else ast.Constant(True)


def _item(subject: ast.expr, index: ast.expr) -> ast.expr:
    return ast.Subscript(subject, index, ast.Load())


@dataclass
class _Case:
    """What a pattern tests, in order, and what it then assigns."""

    classes: dict[str, ast.ClassDef]
    tests: list[ast.expr] = field(default_factory=list)
    captures: list[tuple[str, ast.expr]] = field(default_factory=list)

    def binding_tests(self) -> list[ast.expr]:
        """The captures, as tests that always hold."""
        made = (ast.NamedExpr(nodes.store(name), part) for name, part in self.captures)
        return [nodes.Then(each, ast.Constant(True)) for each in made]

    def add(self, pattern: ast.pattern, subject: ast.expr) -> None:
        match pattern:
            case ast.MatchValue(value):
                self._test(nodes.Equal(subject, value))
            case ast.MatchSingleton(constant):
                self._test(ast.Compare(subject, [ast.Is()], [ast.Constant(constant)]))
            case ast.MatchAs(inner, name):
                if inner:
                    self.add(inner, subject)
                self._capture(name, subject)
            case ast.MatchOr(options):
                self._test(_joined(ast.Or(), [self._option(each, subject) for each in options]))
            case ast.MatchSequence(parts):
                self._sequence(parts, subject)
            case ast.MatchMapping():
                self._mapping(pattern, subject)
            case ast.MatchClass():
                self._instance(pattern, subject)

    def _test(self, test: ast.expr) -> None:
        self.tests.append(copy.deepcopy(test))

    def _capture(self, name: str | None, part: ast.expr) -> None:
        if name:
            self.captures.append((name, copy.deepcopy(part)))

    def _option(self, pattern: ast.pattern, subject: ast.expr) -> ast.expr:
        """One side of a `|`. It leaves its captures aside, since a later test may still fail."""
        option = _Case(self.classes)
        option.add(pattern, subject)
        aside = {name: f"{name} at line {pattern.lineno}" for name, _ in option.captures}
        known = dict(self.captures)
        self.captures += [(k, load(v)) for k, v in aside.items() if k not in known]
        option.captures = [(aside[name], part) for name, part in option.captures]
        return _joined(ast.And(), option.tests + option.binding_tests())

    def _sequence(self, parts: list[ast.pattern], subject: ast.expr) -> None:
        kinds = ast.Tuple(
            [load(BUILT_IN + name) for name in ("list", "tuple", "range")], ast.Load()
        )
        self._test(built_in("isinstance", subject, kinds))
        stars = [place for place, part in enumerate(parts) if isinstance(part, ast.MatchStar)]
        least = ast.Constant(len(parts) - len(stars))
        self._test(
            ast.Compare(built_in("len", subject), [ast.GtE() if stars else ast.Eq()], [least])
        )
        for place, part in enumerate(parts):
            from_end = place - len(parts)
            if isinstance(part, ast.MatchStar):
                stop = nodes.number(from_end + 1) if from_end + 1 else None
                rest = _item(subject, ast.Slice(ast.Constant(place), stop))
                self._capture(part.name, built_in("list", rest))
            elif stars and place > stars[0]:
                self.add(part, _item(subject, nodes.number(from_end)))
            else:
                self.add(part, _item(subject, ast.Constant(place)))

    def _mapping(self, pattern: ast.MatchMapping, subject: ast.expr) -> None:
        if pattern.rest:
            advice = f"Leave out `**{pattern.rest}`: other keys are allowed without it."
            raise Refused(pattern, "** is not supported in a pattern", advice)
        self._test(built_in("isinstance", subject, load(BUILT_IN + "dict")))
        for key in pattern.keys:
            self._test(ast.Compare(key, [ast.In()], [subject]))
        for key, part in zip(pattern.keys, pattern.patterns, strict=True):
            self.add(part, _item(subject, key))

    def _instance(self, pattern: ast.MatchClass, subject: ast.expr) -> None:
        self._test(built_in("isinstance", subject, pattern.cls))
        name, parts = ast.unparse(pattern.cls), pattern.patterns
        if name in _MATCH_THEMSELVES and len(parts) == 1:
            self.add(parts[0], subject)
            parts = []
        fields = (self._fields(name) or [])[: len(parts)]
        if len(fields) < len(parts):
            advice = f"Name each attribute, as in `{name}(x=0, y=y)`."
            raise Refused(pattern, f"{name}() cannot be matched by position", advice)
        named = zip(fields + pattern.kwd_attrs, parts + pattern.kwd_patterns, strict=True)
        for attribute, part in named:
            self.add(part, ast.Attribute(subject, attribute, ast.Load()))

    def _fields(self, name: str) -> list[str] | None:
        """The attributes that its patterns take by position; None if several bases bring some."""
        if not (node := self.classes.get(name)):
            return []
        for stmt in node.body:
            match stmt:
                case ast.Assign([ast.Name("__match_args__")], ast.Tuple(names)):
                    return [str(each.value) for each in names if isinstance(each, ast.Constant)]
        bases = [base for base in map(ast.unparse, node.bases) if base != name]
        inherited, *others = [each for each in map(self._fields, bases) if each != []] or [[]]
        if inherited is None or others:
            return None
        if not any("dataclass" in ast.unparse(each) for each in node.decorator_list):
            return inherited
        own = {
            ast.unparse(each.target): each for each in node.body if isinstance(each, ast.AnnAssign)
        }
        fields = dict.fromkeys([*inherited, *own])
        return [each for each in fields if each not in own or _is_parameter(own[each])]


def _is_parameter(stmt: ast.AnnAssign) -> bool:
    """Whether an annotation in a dataclass gives `__init__` a parameter."""
    options = stmt.value.keywords if isinstance(stmt.value, ast.Call) else []
    is_left_out = "init=False" in map(ast.unparse, options)
    return not is_left_out and "ClassVar" not in ast.unparse(stmt.annotation)
