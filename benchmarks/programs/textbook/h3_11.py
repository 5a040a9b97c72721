n = int(input())
board = [list(map(int, input().split())) for _ in range(n)]
black = [-1] * n
white = [-1] * n
ans = 0


def valid(queens, row, col):
    for r in range(row):
        if queens[r] == col or abs(queens[r] - col) == row - r:
            return False
    return True


def put_white(row):
    global ans
    if row == n:
        ans += 1
        return
    for col in range(n):
        if board[row][col] == 1 and black[row] != col and valid(white, row, col):
            white[row] = col
            put_white(row + 1)


def put_black(row):
    if row == n:
        put_white(0)  # black done, now white
        return
    for col in range(n):
        if board[row][col] == 1 and valid(black, row, col):
            black[row] = col
            put_black(row + 1)


put_black(0)
print(ans)
