#!/usr/bin/env python3
"""Wrong: remembers only one blocked cell of each row."""
n = int(input())
blocked = {}
for row in range(n):
    for column, cell in enumerate(input().split()):
        if cell == "0":
            blocked[row] = column


def placements(queens):
    row = len(queens)
    if row == n:
        yield queens
        return
    for column in range(n):
        if blocked.get(row) != column and all(c != column and abs(c - column) != row - r for r, c in enumerate(queens)):
            yield from placements(queens + [column])


found = list(placements([]))
print(sum(all(b != w for b, w in zip(black, white)) for black in found for white in found))
