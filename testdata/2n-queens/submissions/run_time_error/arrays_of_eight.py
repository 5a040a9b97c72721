#!/usr/bin/env python3
"""Crashes at n = 8: its lists have 8 places and are indexed from 1."""
n = int(input())
board = [[0] * 8 for _ in range(8)]
for row in range(1, n + 1):
    for column, cell in enumerate(input().split(), 1):
        board[row][column] = int(cell)


def place(queens, second):
    row = len(queens) + 1
    if row > n:
        return 1 if second else place([], True)
    ways = 0
    for column in range(1, n + 1):
        if board[row][column] and all(c != column and abs(c - column) != row - r for r, c in enumerate(queens, 1)):
            board[row][column] = 0
            ways += place(queens + [column], second)
            board[row][column] = 1
    return ways


print(place([], False))
