#!/usr/bin/env python3
"""Wrong: solves the eight queens whatever n is."""
from itertools import permutations

input()
rows = range(8)
print(sum(len({c + r for r, c in zip(rows, p)}) == len({c - r for r, c in zip(rows, p)}) == 8 for p in permutations(rows)))
