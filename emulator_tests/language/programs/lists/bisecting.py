# builds: ti84pce-O0 cg50-optimised
import bisect

marks = [40, 55, 55, 70]
for mark in (10, 55, 99):
    print(bisect.bisect_left(marks, mark), bisect.bisect(marks, mark))
print(bisect.bisect_right(marks, 70, 1, 3), bisect.bisect_left(marks, 10, lo=2))
bisect.insort(marks, 60)
bisect.insort_left(marks, 5)
print(marks)
