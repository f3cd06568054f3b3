"""Standard modules as a verified program sees them: bounded, and wired to its session."""

import itertools
import math
import os
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from types import SimpleNamespace
from typing import Any

from calcgen.verify.transcript import Session, Stopped

_MOST_ITEMS = 200_000  # that the iterators of one import give, since no step counts them


def itertools_module(session: Session) -> SimpleNamespace:
    """`itertools`, whose iterators end the run rather than fill the memory."""
    given = itertools.count()

    def bounded(items: Iterable[Any]) -> Iterator[Any]:
        for item in items:
            session.transcript.bulk += 1
            if next(given) > _MOST_ITEMS:
                raise Stopped("endless")
            yield item

    def wrapped(make: Callable[..., Iterable[Any]]) -> Callable[..., Iterator[Any]]:
        return lambda *args, **named: bounded(make(*args, **named))

    growing = "count", "cycle", "repeat", "product", "permutations", "combinations"
    names = (*growing, "combinations_with_replacement")
    public = {name: each for name, each in vars(itertools).items() if not name.startswith("_")}
    return SimpleNamespace(**public | {name: wrapped(public[name]) for name in names})


def sys_module(session: Session) -> SimpleNamespace:
    """`sys`, writing to the session and leaving this interpreter's limits alone."""

    def write(text: str) -> int:
        session.write("" + text)
        return len(text)

    own = {
        "argv": ["program"],
        "stdout": SimpleNamespace(write=write, flush=lambda: None),
        **dict.fromkeys(["setrecursionlimit", "set_int_max_str_digits"], lambda limit: None),
    }
    return SimpleNamespace(**vars(sys) | own)


def os_module(session: Session) -> SimpleNamespace:
    """`os`, whose `system` clears the session's screen and never starts a shell."""

    def system(command: str) -> int:
        if command not in ("cls", "clear"):
            raise OSError('os.system() can only run "cls" or "clear"')
        session.clear()
        return 0

    return SimpleNamespace(**vars(os) | {"system": system, "name": "posix"})


def rarer_draws(session: Session) -> dict[str, Callable[..., Any]]:
    """More of `random`, making the same draws as generated code."""

    def random() -> float:
        return float(session.random())

    def gauss(mu: float = 0.0, sigma: float = 1.0) -> float:
        angle = math.tau * random()
        return mu + sigma * math.cos(angle) * math.sqrt(-2 * math.log(1 - random()))

    def choices(
        population: Sequence[Any], weights: Iterable[float] | None = None, *, k: int = 1
    ) -> list[Any]:
        if k > _MOST_ITEMS:
            raise Stopped("endless")
        last = len(population) - 1
        if weights is None:
            return [population[session.randint(0, max(last, 0))] for _ in range(k)]
        totals = list(itertools.accumulate(weights))
        if len(totals) != len(population):
            raise ValueError("The number of weights does not match the population")
        if totals[-1] <= 0:
            raise ValueError("Total of weights must be greater than zero")
        points = (random() * totals[-1] for _ in range(k))
        return [population[next((n for n in range(last) if p < totals[n]), last)] for p in points]

    return {
        **dict.fromkeys(["gauss", "normalvariate"], gauss),
        "expovariate": lambda lambd: -math.log1p(-random()) / lambd,
        "getrandbits": lambda k: session.randint(0, (1 << k) - 1),
        "choices": choices,
        "seed": lambda *given: None,
    }
