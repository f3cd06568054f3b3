# builds: ti84p-optimised
rows = [{1: 5, 0: 6}, {0: 7, 1: 8}]
for first, second in zip(*rows):
    print(first, second)
for first, second in zip(*[row.values() for row in rows]):
    print(first, second)
