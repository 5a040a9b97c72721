#!/usr/bin/env python3
"""Lists one colour's placements as sets of cells, and counts the disjoint pairs."""
import sys

n, *cells = map(int, sys.stdin.read().split())
placements = [frozenset()]
for row in range(n):
    placements = [
        queens | {(row, column)}
        for queens in placements
        for column in range(n)
        if cells[row * n + column] and all(c != column and abs(c - column) != row - r for r, c in queens)
    ]
print(sum(black.isdisjoint(white) for black in placements for white in placements))
