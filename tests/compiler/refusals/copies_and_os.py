import copy
import os


def numbers():
    yield 1


class Own:
    def __copy__(self):
        return self


copy.copy(numbers())
#< a generator cannot be copied | a function of your own
copy.copy(Own())
#< an object with __copy__ cannot be copied | a function of your own
nest = [1]
nest.append(nest)
copy.deepcopy(nest)
#< nested to any depth cannot be copied | a function of your own
os.system("dir")
#         ^ can only run "cls" or "clear" | calc.clear()
print("cls" if os.name == "nt" else "clear")
#              ^ os.name is not supported | calc.clear()
os.getcwd()
#< os.getcwd is not supported | calc.clear()
