def solve(row, is_white, columns, sums, differences):
    if row == n:
        if is_white:
            return 1
        return solve(0, True, set(), set(), set())
    ways = 0
    for col in range(n):
        if cells[row][col] != 1:
            continue
        if col in columns or row + col in sums or row - col in differences:
            continue
        cells[row][col] = 2
        columns.add(col)
        sums.add(row + col)
        differences.add(row - col)
        ways += solve(row + 1, is_white, columns, sums, differences)
        differences.remove(row - col)
        sums.remove(row + col)
        columns.remove(col)
        cells[row][col] = 1
    return ways


n = int(input())
cells = []
for _ in range(n):
    line = input().split()
    cells.append(line)
print(solve(0, False, set(), set(), set()))
