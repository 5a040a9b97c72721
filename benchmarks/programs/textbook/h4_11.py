def conflict(state, col):
    row = len(state)
    for r, c in enumerate(state):
        if c == col or abs(c - col) == row - r:
            return True
    return False


def dfs(black, white):
    global ans
    if len(white) == n:
        ans += 1
    elif len(black) < n:
        row = len(black)
        for col in range(n):
            if board[row][col] and not conflict(black, col):
                dfs(black + [col], white)
    else:
        # black finished, put white
        row = len(white)
        for col in range(n):
            if board[row][col] and black[row] != col and not conflict(white, col):
                dfs(black, white + [col])


n = int(input())
board = [list(map(int, input().split())) for _ in range(n)]
ans = 0
dfs([], [])
print(ans)
