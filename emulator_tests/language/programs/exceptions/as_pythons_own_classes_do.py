# builds: ti84p-optimised
class Missing(KeyError):
    def __init__(self, key):
        super().__init__(key)


class Odd(ValueError):
    def hint(self):
        return "even"


try:
    raise Missing("pen")
except Missing as e:
    print(e, isinstance(e, LookupError), isinstance(e, (Odd, TypeError)))
try:
    raise Odd(1, None, 3)
except Odd as e:
    print(e)


def ends_badly():
    yield 1
    raise StopIteration


try:
    print(sum(ends_badly()))
except StopIteration:
    print("passed on")
except RuntimeError:
    print("changed")
