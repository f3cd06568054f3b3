# builds: ti84p-optimised
def doubled(source):
    while True:
        yield 2 * next(source)


def step(source):
    return next(source)


def stepped(source):
    while True:
        yield step(source)


for numbers in (doubled(iter([4])), stepped(iter([5]))):
    try:
        for n in numbers:
            print(n)
    except StopIteration:
        print("END")
    except RuntimeError:
        print("ERROR")
