# builds: ti84pce-optimised cg50-O0
import heapq
from heapq import heappop, heappush

numbers = [9, 4, 7, 1, 8, 2, 2, 6]
heapq.heapify(numbers)
print(numbers)
print(heapq.heapreplace(numbers, 5), heapq.heappushpop(numbers, 0), heapq.heappushpop(numbers, 3))
print(numbers)
print(heapq.nlargest(2, numbers), heapq.nsmallest(3, numbers, key=lambda n: n % 3))
votes = {"a": 3, "b": 9, "c": 3}
print(heapq.nsmallest(-1, numbers), heapq.nlargest(2, votes, key=votes.get))


class Job:
    def __init__(self, rank, name):
        self.rank, self.name = rank, name

    def __lt__(self, other):
        return self.rank < other.rank


jobs, pairs = [], []
for at, name in enumerate("ABCDEF"):
    heappush(jobs, Job(at % 2, name))
    heappush(pairs, (-at // 2, name))
while jobs:
    print(heappop(jobs).name, heappop(pairs))
try:
    heappop(pairs)
except IndexError as error:
    print(error)
