# builds: ti84p-O0 cg50-optimised
# agrees: 2
import os
from os import name, system


def wipe():
    if name == "nt":
        _ = system("cls")
    elif name == "posix":
        _ = system("clear")


n = int(input())
os.system("cls")
print(n)
os.system("cls" if os.name == "nt" else "clear")
print(n + 1)
wipe()
print(os.system("clear"))
