#!/usr/bin/env python3
"""Keeps the free columns and the attacked diagonals in three masks."""


def place(columns, right, left):
    if not columns:
        return 1
    ways = 0
    rest = columns & ~(right | left)
    while rest:
        queen = rest & -rest
        rest ^= queen
        ways += place(columns ^ queen, (right | queen) << 1, (left | queen) >> 1)
    return ways


print(place((1 << int(input())) - 1, 0, 0))
