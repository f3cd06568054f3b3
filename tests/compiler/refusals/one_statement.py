print(foo, "a" + 1, b'',bar(baz))
#     ^ foo is not defined | spelling
#          ^ cannot combine str and int | Convert
#                   ^ bytes | list of numbers
#                       ^ bar is not defined | spelling
#                           ^ baz is not defined | spelling
squares = [n * size + "a" * 1.5 for n in range(2.5) if n > least]
#              ^ size is not defined | spelling
#                     ^ an int is needed | int()
#                                              ^ an int is needed | int()
#                                                          ^ least is not defined | spelling
print(f"{first} and {1.5:d}")
#        ^ first is not defined | spelling
#                    ^ the format 'd' | .2f
best = max(scores, key=lambda score: score + bonus)
#          ^ scores is not defined | spelling
#                                            ^ bonus is not defined | spelling
table[row] = len(5)
#< table is not defined | spelling
#     ^ row is not defined | spelling
#                ^ a list or string is needed | range()
ages = {"Ann": years}
#              ^ years is not defined | spelling
import numpy, platform
#< the module numpy | lists and loops
#< the module platform | calc.clear()
