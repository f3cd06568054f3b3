# builds: ti84pce-optimised cg50-O0
# agrees: "" | "" | "" | "" | ""
# agrees: Y | N | N | A | B
YES, STOP, SPEEDS = ["", "Y"], "", {"": 5, "N": 1}
print(input("A") in YES)
print(input("B") in {"Y", ""})
print(SPEEDS[input("C")])
print(input("D") == STOP)
size = len(input("E"))
if size == 0:
    print("NONE")
