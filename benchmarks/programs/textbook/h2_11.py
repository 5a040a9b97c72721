def is_valid(queens, row, col):
    for other_row in range(row):
        other_col = queens[other_row]
        if other_col == col or abs(other_col - col) == row - other_row:
            return False
    return True


def place_white(row):
    global total
    if row == n:
        total += 1
        return
    for col in range(n):
        # the cell must not hold a black queen
        if board[row][col] == 1 and black[row] != col and is_valid(white, row, col):
            white[row] = col
            place_white(row + 1)


def place_black(row):
    if row == n:
        place_white(0)
        return
    for col in range(n):
        if board[row][col] == 1 and is_valid(black, row, col):
            black[row] = col
            place_black(row + 1)


n = int(input())
board = []
for i in range(n):
    board.append(list(map(int, input().split())))
black = [-1] * n
white = [-1] * n
total = 0
place_black(0)
print(total)
