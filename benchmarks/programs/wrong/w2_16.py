n = int(input())
chessboard = [list(map(int, input().split())) for i in range(n)]
black_columns = []
white_columns = []
result = 0


def safe(columns, row, col):
    if col in columns:
        return False
    for i in range(row):
        if abs(columns[i] - col) == abs(i - row):
            return False
    return True


def put_white(row):
    global result
    if row == n:
        result = result + 1
    for col in range(n):
        if chessboard[row][col] == 1 and col != black_columns[row]:
            if safe(white_columns, row, col):
                white_columns.append(col)
                put_white(row + 1)
                white_columns.pop()


def put_black(row):
    if row == n:
        put_white(0)
        return
    for col in range(n):
        if chessboard[row][col] == 1:
            if safe(black_columns, row, col):
                black_columns.append(col)
                put_black(row + 1)
                black_columns.pop()


put_black(0)
print(result)
