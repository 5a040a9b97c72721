def conflict(state, y):
    x = len(state)
    for i in range(x):
        if abs(state[i] - y) in (0, x - i):
            return True
    return False


def solve(first, state):
    x = len(state)
    if x == n:
        if first is None:
            return solve(state, [])
        return 1
    total = 0
    for y in range(n):
        if board[x][y] == 0 or conflict(state, y):
            continue
        if first is not None and first[x] == y:
            continue
        total += solve(first, state + [y])
    return total


n = int(input())
board = []
for _ in range(n):
    board.append(input().split())
print(solve(None, []))
