n = int(input())
print(b"x")
#     ^ bytes values | from ord()
print(1e100)
#     ^ out of range | 1e-99
print(float("nan"))
#     ^ float() is not supported | no nan
print(n / 2 ^ 2)
#     ^ exclusive or | A power is written **
print(n @ n)
#     ^ the matrix operator | with loops
print(n.conjugate)
#     ^ int has no attribute conjugate here | add brackets
print(isinstance(n, "int"))
#                   ^ a class is needed here, not str | without quotes
print(n in [1] in [[1]])
#     ^ `in` cannot be chained | `and`
print(str(n).ljust(4, None))
#                     ^ a string is needed here, not None | str()
print(str(n).expandtabs(None))
#                       ^ a number is needed here, not None | int()
