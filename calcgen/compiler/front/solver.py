"""Type inference: translates the program again and again until no type changes.

Each function is translated once for each set of argument types. A statement that needs a type
not yet known is skipped until a later pass. Only the last pass's IR and faults count.
"""

import ast

from calcgen.compiler import ir
from calcgen.compiler.errors import Refused
from calcgen.compiler.front import library, limits, types
from calcgen.compiler.front.findings import Findings
from calcgen.compiler.front.scopes import Instance, Module, Outline, Specialisation, Use
from calcgen.compiler.front.session import Precision, Session, TooCoarse
from calcgen.compiler.front.translator import Translator
from calcgen.targets import Target


class Solver(Session):
    """Runs the passes over one program."""

    def __init__(
        self,
        tree: ast.Module,
        target: Target,
        filename: str,
        precision: Precision,
        diagnosing: bool,
    ) -> None:
        super().__init__(tree, target, precision, diagnosing)
        module = Module(Outline(tree, library.exports), filename=filename)
        self._main = Instance(module, ir.Function("main"), use=Use.NONE)
        self.user_module, self._pass = module, 0

    def solve(self) -> ir.Program:
        """Return the last pass's IR. What that pass could not translate is in `findings`."""
        for _ in range(limits.PASSES):
            self._pass += 1
            self.start_pass()
            self.translate(self._main)
            if self.diagnosing:
                self._translate_unreached()
            if self.sources is None and self.merger.has_mixed:
                raise TooCoarse
            if not (self._is_outdated() or self._type_unfilled_lists()):
                if self.sources is None and self.findings.has_faults:
                    raise TooCoarse
                return ir.Program(self._main.function, self.catches)
        raise _unsettled()

    def translate(self, instance: Instance) -> None:
        if instance.refusal:
            raise instance.refusal
        if instance.finished or instance.translated_in_pass == self._pass:
            return
        instance.translated_in_pass = self._pass
        if not instance.runs_users_code:
            self._settle_helper(instance)
            return
        try:
            Translator(self, instance).run()
        except Refused:
            instance.translated_in_pass = 0  # a helper must refuse each of its callers
            raise

    def _is_outdated(self) -> bool:
        """Whether the pass learnt something that it would have needed earlier."""
        return (
            self.merger.changed
            or any(slot.type is not None for slot in self.findings.taken_as_unset)
            or (self.learnt and bool(self.findings.pending))
            or any(first.root is second.root for first, second in self.assumed_apart)
            or any(items.held_at(place) != held for items, place, held in self.assumed_held)
        )

    def _type_unfilled_lists(self) -> bool:
        """If statements wait for lists that nothing is ever put in, make those lists of ints.

        A fault may be the reason that a list is unfilled, or may only follow from the waiting.
        The last try at translating assumes the second, and a diagnosis the first.
        """
        is_last_try = self.sources is not None and not self.diagnosing
        if not self.findings.pending or (self.findings.has_faults and not is_last_try):
            return False
        unfilled = [kind for kind in self.list_types if kind.item is None]
        for kind in unfilled:
            self.merger.add_item(kind, kind.item or types.INT)
        return bool(unfilled)

    def _settle_helper(self, instance: Instance) -> None:
        """A helper depends on nothing but its arguments, so it gets passes of its own, once."""
        outer = self.merger.changed, self.learnt, self.findings
        mixing = self.merger.mixes_numbers
        self.merger.mixes_numbers = False
        try:
            for _ in range(limits.PASSES):
                self.merger.changed, self.findings = False, Findings()
                Translator(self, instance).run()
                if not self.merger.changed:
                    assert not self.findings.pending, instance.function.name
                    instance.finished = True
                    return
        except Refused as refusal:
            instance.refusal, instance.resized = refusal, []
            raise
        finally:
            self.merger.changed, self.learnt, self.findings = outer
            self.merger.mixes_numbers = mixing
        raise _unsettled()

    def _translate_unreached(self) -> None:
        """Check the functions whose every call failed, knowing nothing of their arguments."""
        module = self._main.module
        for name in module.outline.bindings.mentioned_functions:
            definition = module.outline.functions[name]
            copies = self.copies.get(definition, {}).values()
            is_reached = any(each.translated_in_pass == self._pass for each in copies)
            if definition.node.lineno and not is_reached:
                instance = self.instance(module, definition, Specialisation(None), Use.NONE)
                self.findings.spoil([instance.slot(each) for each in definition.parameters])
                self.translate(instance)


def _unsettled() -> limits.GaveUp:
    message = f"the program's types are still changing after {limits.PASSES} passes"
    advice = "Give each variable a first value before the loops that use it."
    return limits.GaveUp(0, message, advice)
