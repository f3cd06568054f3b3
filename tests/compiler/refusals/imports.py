import subprocess
#< the module subprocess is not available | calc.clear()
from decimal import Decimal
#< the module decimal is not available | Use float
from calcgen import dice
#< the module calcgen.dice is not available | import calc
import random
subprocess.run()
random.seed(1, 2)
#< seed() is not supported | It takes 0 to 1
print(random.triangular(0, 1))
#     ^ random.triangular is not supported | a function of your own
print(math.sqrt(2))
#     ^ math is not imported | import math
