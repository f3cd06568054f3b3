"""Finds what a call means: the user's function, a built-in, a module's function or a method."""

import ast
from functools import partial

from calcgen.compiler.errors import Mistyped, Refused, Undefined
from calcgen.compiler.front import (
    arguments,
    containers,
    error_values,
    folding,
    infinity,
    library,
    names,
    preconditions,
    raising,
    types,
)
from calcgen.compiler.front.advice import for_name
from calcgen.compiler.front.context import Context, position
from calcgen.compiler.front.library import device, methods
from calcgen.compiler.front.mixed import classes, operands
from calcgen.compiler.front.objects import attributes, built_ins, protocols
from calcgen.compiler.front.scopes import RUNTIME, Definition, Instance, Specialisation, Use
from calcgen.compiler.front.types import FLOAT, INT, STR, FunctionType, ListType
from calcgen.compiler.front.values import NOTHING, Pending, Value, variable
from calcgen.compiler.ir import Call, Text


def library_value(ctx: Context, node: ast.expr, name: str) -> Value:
    """A constant or function of the library, such as math.pi."""
    if name == "__name__":
        return Value(STR, Text("__main__"))
    if name == "math.inf":
        return infinity.written(ctx, node)
    if name in library.CONSTANTS:
        return library.CONSTANTS[name](ctx)
    if name in library.FUNCTIONS or name in classes.BUILT_IN:
        return Value(FunctionType(name))
    if (owner := name.removesuffix(".__name__")) != name and owner in classes.BUILT_IN:
        return Value(STR, Text(owner))
    raise _unsupported(node, name)


def _unsupported(node: ast.expr, name: str) -> Refused:
    if name == "sys.stdout.shell":  # only IDLE has it, and its programs try for it
        missing = Undefined(node, name)
        missing.error = "AttributeError"
        missing.says = "'_io.TextIOWrapper' object has no attribute 'shell'"
        return missing
    advice = for_name(name, library.exports(name.rpartition(".")[0]) if "." in name else ())
    return Refused(node, f"{name} is not supported", library.ADVICE.get(name, advice))


def call(ctx: Context, node: ast.Call, use: Use) -> Value:
    """Translate any call."""
    if found := error_values.inspected(ctx, node):
        return found
    if error := raising.bare_class_named(ctx, node.func):
        return raising.new_error(ctx, node, error)
    return operands.apart(ctx, node, lambda plain: _call(ctx, plain, use))


def _call(ctx: Context, node: ast.Call, use: Use) -> Value:
    name, plain_call = names.library_name(ctx, node.func), partial(call, ctx, use=use)
    if name is None and isinstance(node.func, ast.Attribute):
        owner = ctx.value(node.func.value)
        if attributes.has_attributes(ctx, owner):
            return attributes.call_method(ctx, node, owner, node.func.attr, plain_call)
        if arguments.has_stars(node):
            owner, keeps_dict = ctx.keep(owner), owner.type is STR and len(node.keywords) == 1
            opened = arguments.spread(ctx, node, keeps_dict)
            return methods.call(ctx, opened, node.func.attr, owner)
        return methods.call(ctx, node, node.func.attr, owner)
    callee = Value(FunctionType(name)) if name else ctx.value(node.func)
    if protocols.any_object(callee):
        return attributes.call_method(ctx, node, callee, "__call__", plain_call)
    node, callee = attributes.unbound(node, callee)
    function = callee.type
    if not isinstance(function, FunctionType):
        advice = "Give a variable a name that no function has, and call functions by name."
        raise Mistyped(node.func, "this is a value, not a function", advice)
    if function == device.TYPED_FUNCTION:
        return device.call_typed_function(ctx, node, callee)
    name = function.name
    if function.is_own and ctx.module.is_user:
        return _user_function(ctx, node, callee, ctx.module.outline.functions[name], use)
    if function.is_own:
        return ctx.helper(node, f"{ctx.module.name}.{name}", *ctx.operands(node.args))
    if name in library.FUNCTIONS:
        node = arguments.for_library(ctx, node, name)
        return built_ins.call(ctx, node, name, partial(_library_function, ctx, name))
    if name.startswith(RUNTIME):
        return ctx.helper(node, name.removeprefix(f"{RUNTIME}."), *ctx.operands(node.args))
    raise _unsupported(node.func, name)


def _library_function(ctx: Context, name: str, node: ast.Call) -> Value:
    return library.FUNCTIONS[name](ctx, preconditions.checked(ctx, node, name))


def _user_function(
    ctx: Context, node: ast.Call, callee: Value, definition: Definition, use: Use
) -> Value:
    is_early = node.lineno < definition.node.lineno and "." not in definition.node.name
    if ctx.instance.definition is None and is_early:
        message = f"{definition.node.name} is called before it is defined"
        raise Refused(node, message, "Move the def above this line.")
    args = arguments.matched(ctx, node, callee, definition)
    use = _shared_use(definition, use)
    if node.lineno and ctx.origin:
        ctx.session.latest_call = node
    fixed = folding.fixed_arguments(ctx, definition, args)
    key = _specialisation(ctx, node, args)._replace(literals=folding.key_for(fixed.values()))
    instance = ctx.session.instance(ctx.module, definition, key, use)
    instance.literals = {instance.slot(name): arg for name, arg in fixed.items()}
    return folding.result(instance, invoke(ctx, node, instance, args))


def _specialisation(ctx: Context, node: ast.Call, args: list[Value]) -> Specialisation:
    """Ints and floats share one copy of a function.

    Two lists whose items are still unknown look alike but may turn out to differ, so a call
    that passes one has a copy to itself until a later pass knows more.
    """
    alike = not ctx.session.merger.tells_numbers_apart
    kinds = tuple(types.signature(arg.type, numbers_alike=alike) for arg in args)
    is_known = all(types.is_known(arg.type) for arg in args)
    return Specialisation(kinds, None if is_known else position(node))


def _shared_use(definition: Definition, wanted: Use) -> Use:
    """A function that never, or always, returns a value needs only one copy for all its uses."""
    if not definition.gives_value:
        return Use.NONE
    may_give_none = definition.may_give_nothing or (definition.relays and wanted is Use.NONE)
    return wanted if may_give_none else Use.VALUE


def helper(ctx: Context, node: ast.AST, name: str, args: tuple[Value, ...]) -> Value:
    """Call a run-time helper.

    It gets copies of the argument types, or all the lists ever passed to it would count as one.
    """
    if not all(types.is_known(arg.type) for arg in args):
        raise Pending(node, "this list's items")
    for arg in args:  # it may move their items
        for own in arg.parts if isinstance(arg.type, types.CollectionType) else [arg]:
            if isinstance(own.type, ListType):
                own.type.root.places = None
    module_name, _, function = name.rpartition(".")
    module = ctx.session.runtime(module_name)
    definition = module.outline.functions[function]
    if module_name.startswith("drawing."):
        args = tuple(map(_as_declared, args, definition.node.args.args))
    shape = tuple(types.signature(arg.type) for arg in args)
    use = Use.VALUE if definition.gives_value else Use.NONE
    instance = ctx.session.instance(module, definition, Specialisation(shape), use)
    instance.has_objects = any(types.has_objects(arg.type) for arg in args)
    detached = [Value(types.detached(arg.type), arg.expr, arg.parts) for arg in args]
    for parameter, arg in zip(definition.parameters, detached, strict=True):
        if known := instance.slot(parameter).type:
            ctx.session.merger.take_in(known, arg.type)
    try:
        result = invoke(ctx, node, instance, detached)
    except Refused as refusal:
        raise refusal.moved_to(node) from None
    if isinstance(result.type, ListType):
        return containers.adopted(ctx, node, result, result, f"{name}{shape}")
    return result


def _as_declared(arg: Value, parameter: ast.arg) -> Value:
    """So that one copy of a helper serves ints and floats."""
    kinds: dict[str, types.Type] = {"float": FLOAT, "int": INT, "list[float]": ListType(FLOAT)}
    kind = kinds.get(ast.unparse(parameter.annotation or parameter))
    return Value(kind, arg.expr) if kind else arg


def invoke(ctx: Context, node: ast.AST, instance: Instance, args: list[Value]) -> Value:
    """Translate the function if need be, and call it."""
    assert instance.definition is not None
    for name, arg in zip(instance.definition.parameters, args, strict=True):
        ctx.widen(instance.slot(name), arg.type, node)
    ctx.session.translate(instance)
    if instance.runs_users_code:
        ctx.resized += [None] if instance.resized is None else instance.resized
    result = NOTHING
    if instance.use is not Use.NONE:
        result = variable(ctx.read(instance.result, node).type)
    slots = map(instance.slot, instance.definition.parameters)
    args = [ctx.convert(arg, slot.type or arg.type) for arg, slot in zip(args, slots, strict=True)]
    given = tuple(leaf.expr for arg in args for leaf in arg.leaves())
    ctx.emit(Call(instance.function, given, tuple(leaf.var for leaf in result.leaves())))
    return result
