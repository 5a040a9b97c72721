n = int(input())
board = []
for i in range(n):
    board.append(list(map(int, input().split())))
ans = 0


def ok(queens, col):
    row = len(queens)
    for r, c in enumerate(queens):
        if c == col or abs(c - col) == row - r:
            return False
    return True


def dfs(queens, second):
    global ans
    row = len(queens)
    if row == n:
        if second:
            ans += 1
        else:
            dfs([], True)  # 开始放白皇后
        return
    for col in range(n):
        if board[row][col] == 1 and ok(queens, col):
            board[row][col] = 0
            dfs(queens + [col], second)
            board[row][col] = 1


dfs([], False)
print(ans)
