"""Rewrites the uses of the nested lists that `grids` has chosen.

A grid becomes three variables: its cells, its height and its width. A size that a number or one of
the user's variables gives is written so, which lets range facts prove an index inside.
"""

from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple

from calcgen.compiler import ir, walk
from calcgen.compiler.analysis.effects import Effects
from calcgen.compiler.analysis.rows import Rows, Taken, item_taken, row_boxed
from calcgen.compiler.analysis.shapes import Shapes
from calcgen.compiler.ir import Expr, Op, Stmt, Var
from calcgen.compiler.ops import ONE, ZERO, is_op, make


class _Grid(NamedTuple):
    cells: Var
    height: Var
    width: Var


class _Row(NamedTuple):
    """A place in a grid's cells."""

    cells: Var
    number: Var
    width: Expr

    def address(self, column: Expr) -> Expr:
        return make("add", make("mul", self.width, self.number), column)

    def item(self, column: Expr) -> Expr:
        return make("item", self.cells, self.address(column), sure=True)

    def store(self, column: Expr, value: Expr) -> Stmt:
        return ir.Store(self.cells, self.address(column), value, sure=True)


def _for_each(count: Expr, body: Callable[[Var], list[Stmt]]) -> Stmt:
    counter = Var("number", integer=True)
    return ir.For(counter, ZERO, make("sub", count, 1), ONE, body(counter))


def _append(items: Var, value: Expr) -> Stmt:
    append = ir.Append(items, value)
    append.fits = True
    return append


def _checked(index: Expr, length: Expr, is_inside: bool) -> Expr:
    return index if is_inside else make("within", index, length)


class Flattener:
    """`widths` names the grids, as it did for `shapes`."""

    def __init__(
        self, effects: Effects, rows: Rows, shapes: Shapes, widths: Mapping[Var, Var]
    ) -> None:
        self.effects, self.rows, self.shapes = effects, rows, shapes
        self.grids = {
            grid: _Grid(
                Var("list", grid.name, module_level=grid.module_level),
                Var("number", integer=True, module_level=grid.module_level),
                width,
            )
            for grid, width in widths.items()
        }
        self.places = {
            row: _Row(
                self.grids[taken.grid].cells,
                Var("number", integer=True),
                self._row_width(taken),
            )
            for row, taken in rows.taken.items()
            if taken.grid in widths
        }
        puts = [s for s in rows.everything if any(grid in widths for grid, _ in rows.rows_put(s))]
        self.handles = {var for stmt in puts for var in walk.reads(stmt) if var in rows.boxed}
        self.lengths: dict[Var, Expr] = {}  # of each row, when it was last boxed

    def run(self) -> None:
        for function in self.effects.functions:
            function.body = self._block(function.body)
            function.parameters = self._spread(function.parameters)
            function.results = self._spread(function.results)

    def _spread(self, variables: Iterable[Var]) -> tuple[Var, ...]:
        return tuple(part for var in variables for part in self.grids.get(var, (var,)))

    def _height(self, stmt: Stmt, grid: Var) -> Expr:
        return self.shapes.known(stmt, grid) or self.grids[grid].height

    def _width(self, stmt: Stmt, grid: Var) -> Expr:
        width = self.grids[grid].width
        return self.shapes.known(stmt, width) or width

    def _row_width(self, taken: Taken) -> Expr:
        width = self._width(taken.stmt, taken.grid)
        if width.reads.isdisjoint(self.effects.written_by(taken.scope)):
            return width
        return self.grids[taken.grid].width

    def _parts(self, stmt: Stmt, value: Expr) -> tuple[Expr, ...]:
        if not (isinstance(value, Var) and value in self.grids):
            return (value,)
        return self.grids[value].cells, self._height(stmt, value), self._width(stmt, value)

    def _block(self, body: list[Stmt]) -> list[Stmt]:
        out: list[Stmt] = []
        swapped: list[Stmt] = []
        for stmt in body:
            if stmt in swapped[2:]:
                continue
            stmt.blocks = tuple(map(self._block, stmt.blocks))
            if stmt in self.rows.swaps and stmt.targets[0] in self.places:
                swapped = self.rows.swaps[stmt]
            new = self._statement(stmt, out)
            if stmt in swapped[1:]:
                new.append(self._swap(*(self.places[each.targets[0]] for each in swapped[:2])))
            out += _from(stmt, new)
        return out

    def _swap(self, first: _Row, second: _Row) -> Stmt:
        def exchange(column: Var) -> list[Stmt]:
            steps: list[Stmt] = []
            held = walk.held(first.item(column), steps)
            return [*steps, first.store(column, second.item(column)), second.store(column, held)]

        return _for_each(first.width, exchange)

    def _statement(self, stmt: Stmt, earlier: list[Stmt]) -> list[Stmt]:
        """Its replacement. The `earlier` statements of its block may be changed."""
        if not any(var.kind == "list" for var in (*walk.reads(stmt), *stmt.targets)):
            return [stmt]
        if (row := row_boxed(stmt)) and stmt.targets[0] in self.handles:
            length = self.shapes.known(stmt, row)
            self.lengths[row] = length if isinstance(length, ir.Const) else make("len", row)
            return []
        match stmt:
            case ir.Assign(value=Op(name="copy", args=(Var() as row,))) if row in self.places:
                return _copying(self.places[row], stmt.target)
        *out, last = walk.lower_operands(stmt, lambda op, to: self._operation(stmt, op, to)) or [
            stmt
        ]
        if last is not stmt:
            return [last]
        var = next(iter(walk.writes(stmt)), None)
        if isinstance(stmt, ir.Call):
            args = [self._copy(arg, out) for arg in stmt.args]
            stmt.args = tuple(part for arg in args for part in self._parts(stmt, arg))
            stmt.targets = self._spread(stmt.targets)
        elif var in self.places:
            return [*out, self._row_statement(stmt, self.places[var])]
        elif var in self.grids:
            return out + self._grid_statement(stmt, var, earlier)
        return [*out, stmt]

    def _operation(self, stmt: Stmt, op: Op, before: list[Stmt]) -> Expr | None:
        items = next(iter(op.args), None)
        if isinstance(items, Var) and items in self.grids and op.name == "len":
            return self._height(stmt, items)
        if isinstance(items, Var) and items in self.places and op.name in ("len", "item"):
            row = self.places[items]
            if op.name == "len":
                return row.width
            item = row.item(_checked(op.index, row.width, op.sure))
            return make("whole", item) if items.integer else item
        if isinstance(items, Var) and items in self.places and op.name == "sum":
            return _total(self.places[items], items.integer, before)
        return walk.rebuild(op, [self._copy(arg, before) for arg in op.args])

    def _copy(self, items: Expr, before: list[Stmt]) -> Expr:
        """A list of its own, if this is a place in a grid."""
        if not (isinstance(items, Var) and items in self.places):
            return items
        copy = Var("list", integer=items.integer)
        before += _copying(self.places[items], copy)
        return copy

    def _row_statement(self, stmt: Stmt, row: _Row) -> Stmt:
        if isinstance(stmt, ir.Store):
            return row.store(_checked(stmt.index, row.width, stmt.sure), stmt.value)
        item = item_taken(stmt)
        assert item is not None
        height = self._height(stmt, walk.as_var(item.items))
        return ir.Assign(row.number, _checked(item.index, height, item.sure))

    def _grid_statement(self, stmt: Stmt, var: Var, earlier: list[Stmt]) -> list[Stmt]:
        grid, rows = self.grids[var], [row for _, row in self.rows.rows_put(stmt)]
        if isinstance(stmt, ir.Assign) and isinstance(stmt.value, Var):
            return list(map(ir.Assign, grid, self._parts(stmt, stmt.value)))
        width = self.lengths[rows[0]] if rows else ZERO
        if isinstance(stmt, ir.Store):
            out: list[Stmt] = []
            number = walk.held(_checked(stmt.index, self._height(stmt, var), stmt.sure), out)
            place = _Row(grid.cells, number, width)
            return [*out, _for_each(width, lambda at: [place.store(at, _item(rows[0], at))])]
        if isinstance(stmt, ir.Append):
            taller = ir.Assign(grid.height, make("add", grid.height, 1))
            if self._build_in_place(rows[0], grid, earlier):
                if not isinstance(width, ir.Const):
                    share = make("div", make("len", grid.cells), grid.height, sure=True)
                    width = make("whole", share)
                return [taller, ir.Assign(grid.width, width)]
            return [taller, ir.Assign(grid.width, width), self._extend(grid.cells, rows[0])]
        sizes = [ir.Assign(grid.height, ir.Const(len(rows))), ir.Assign(grid.width, width)]
        literal = _take_literals(rows, earlier) if isinstance(width, ir.Const) else None
        if literal is not None:
            return [ir.Assign(grid.cells, make("list", *literal)), *sizes]
        copies = [self._extend(grid.cells, row) for row in rows]
        return [ir.Assign(grid.cells, make("list")), *copies, *sizes]

    def _extend(self, cells: Var, row: Var) -> Stmt:
        return _for_each(self.lengths[row], lambda at: [_append(cells, _item(row, at))])

    def _build_in_place(self, row: Var, grid: _Grid, earlier: list[Stmt]) -> bool:
        """Append a new row's items straight to the grid, if nothing looks at the row meanwhile."""
        start = len(earlier)
        while start and row not in earlier[start - 1].targets:
            start -= 1
        made, steps = earlier[start - 1] if start else None, earlier[start:]
        if not (isinstance(made, ir.Assign) and is_op(made.value, "list", "fill")):
            return False
        inside = walk.statements(steps)
        fills_with_a_draw = made.value.name == "fill" and made.value.draws
        if row.module_level or walk.ways_out(steps) or fills_with_a_draw:
            return False
        for stmt in inside:
            operands = stmt.args[1:] if isinstance(stmt, ir.Append) else stmt.args
            is_call = isinstance(stmt, ir.Call)
            if row in stmt.targets or any(row in operand.reads for operand in operands):
                return False
            if grid.cells in (*stmt.targets, *stmt.args) or is_call and self._reaches(stmt, grid):
                return False
        for stmt in inside:
            if isinstance(stmt, ir.Append) and stmt.subject is row:
                stmt.subject, stmt.fits = grid.cells, True
        earlier[start - 1 : start] = _from(made, _appending(grid.cells, made.value))
        return True

    def _reaches(self, call: Stmt, grid: _Grid) -> bool:
        assert isinstance(call, ir.Call)
        used = self.effects.reads[call.function] | self.effects.writes[call.function]
        return any(self.grids.get(var) is grid for var in used)


def _from(old: Stmt, new: list[Stmt]) -> list[Stmt]:
    """The new statements, with the old one's origin."""
    return walk.expand([ir.Stmt().at(old.origin)], lambda _: new)


def _item(row: Var, column: Expr) -> Expr:
    return make("item", row, column, sure=True)


def _copying(row: _Row, copy: Var) -> list[Stmt]:
    fill = _for_each(row.width, lambda column: [_append(copy, row.item(column))])
    return [ir.Assign(copy, make("list")), fill]


def _total(row: _Row, is_whole: bool, before: list[Stmt]) -> Var:
    total = Var("number", integer=is_whole)

    def add(column: Var) -> list[Stmt]:
        item = make("whole", row.item(column)) if is_whole else row.item(column)
        return [ir.Assign(total, make("add", total, item))]

    before += [ir.Assign(total, ZERO), _for_each(row.width, add)]
    return total


def _appending(cells: Var, new: Op) -> list[Stmt]:
    if new.name == "list":
        return [_append(cells, value) for value in new.args]
    out: list[Stmt] = []
    value = walk.reusable(new.value, out, 0)
    return [*out, _for_each(new.count, lambda _: [_append(cells, value)])]


def _take_literals(rows: list[Var], earlier: list[Stmt]) -> list[Expr] | None:
    """If the rows have just been written out, remove those statements and give all the items."""
    start = len(earlier) - len(rows)
    made = [s for s in earlier[max(start, 0) :] if isinstance(s, ir.Assign)]
    literals = [stmt.value for stmt in made if is_op(stmt.value, "list")]
    if [stmt.target for stmt in made] != rows or len(literals) != len(rows):
        return None
    if any(each.draws or each.traps or not each.reads.isdisjoint(rows) for each in literals):
        return None
    del earlier[start:]
    return [item for each in literals if isinstance(each, Op) for item in each.args]
