from collections import deque, namedtuple
from fractions import Fraction


class Pet:
    def name(self):
        return "Rex"


Point = namedtuple("Point", "x y")
pet, half, queue, width = Pet(), Fraction(1, 2), deque([1]), 3
n = int(input())
if n == 1:
    print(pet.__dict__)
#         ^ Pet has no __dict__ here | Name each attribute
if n == 2:
    print(half.real)
#         ^ Fraction has no real here | Leave it out
if n == 3:
    print(Point._make([1, 2]))
#         ^ Point has no _make here | Leave it out
if n == 4:
    print(queue + queue)
#         ^ a deque has no such operator | Use list()
if n == 5:
    print("%d" % half)
#         ^ a number is needed here | int() or float()
if n == 6:
    print(pet.name is pet.name)
#         ^ cannot be compared with itself | Compare a name
print(f"{n:{width:02}}")
#        ^ nested too deeply | Only the width
print(" ".join(["{:2}"] * n).format(1, 2))
#     ^ must be a string literal | Use an f-string
print(f"{half:.2f}")
#        ^ not supported for Fraction | float()
doubles = map(abs, [1])
print(type(doubles))
#     ^ is not kept | Remove the test
