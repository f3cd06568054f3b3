# builds: ti84pce-O0
import sys
from dataclasses import dataclass, field, replace


@dataclass
class Box:
    wide: int
    high: int = 2
    area: int = field(init=False)

    def __post_init__(self):
        self.area = self.wide * self.high


box = Box(3)
print(replace(box, high=5).area, replace(box).area, box.high, file=sys.stdout)
