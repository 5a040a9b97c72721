def no_conflict(placed, column):
    row = len(placed)
    for r, c in enumerate(placed):
        if c == column and abs(c - column) == row - r:
            return False
    return True


def search(placed):
    if len(placed) == size:
        all_ways.append(placed[:])
        return
    for column in range(size):
        if grid[len(placed)][column] == 1 and no_conflict(placed, column):
            placed.append(column)
            search(placed)
            placed.pop()


size = int(input())
grid = [[int(word) for word in input().split()] for _ in range(size)]
all_ways = []
search([])
count = 0
for black in all_ways:
    for white in all_ways:
        different = True
        for row in range(size):
            if black[row] == white[row]:
                different = False
        if different:
            count += 1
print(count)
