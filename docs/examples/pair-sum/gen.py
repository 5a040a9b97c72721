"""Prints one input. Run as: gen.py SEED SIZE. SIZE 50 is n = 2000, and SIZE 100 is n = 200,000."""
import random
import sys

seed, size = int(sys.argv[1]), int(sys.argv[2])
random.seed(seed)
n = max(size + 1, round(20 * 10 ** (size / 25))) if size > 10 else size + 1
top = random.choice([5, 10 * n, 2 * 10**9])
numbers = random.choices(range(-top, top + 1), k=n)
first, second = random.sample(numbers, 2)
target = random.choice([first + second, first + second, 2 * first, random.randint(-2 * top, 2 * top)])
print(n, target)
print(" ".join(map(str, numbers)))
