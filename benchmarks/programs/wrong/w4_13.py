n = int(input())
board = []
for i in range(n):
    board.append(list(map(int, input().split())))
black = [-1] * n
white = [-1] * n
count = 0


def check(pos, row, col):
    for i in range(row):
        if pos[i] == col or abs(pos[i] - col) == row - i:
            return False
    return True


def put_white(row):
    if row == n:
        count += 1
        return
    for col in range(n):
        if board[row][col] == 1 and black[row] != col and check(white, row, col):
            white[row] = col
            put_white(row + 1)


def put_black(row):
    if row == n:
        put_white(0)
        return
    for col in range(n):
        if board[row][col] == 1 and check(black, row, col):
            black[row] = col
            put_black(row + 1)


put_black(0)
print(count)
