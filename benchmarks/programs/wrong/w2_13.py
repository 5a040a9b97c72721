n = int(input())
board = []
for i in range(n):
    numbers = list(map(int, input().split()))
    board.append(numbers)
queens = [[0] * n, [0] * n]
answer = 0


def can_put(colour, row, col):
    for earlier in range(row):
        if queens[colour][earlier] == col:
            return False
        if abs(queens[colour][earlier] - col) == row - earlier:
            return False
        return True


def dfs(colour, row):
    global answer
    if row == n:
        if colour == 0:
            dfs(1, 0)
        else:
            answer += 1
        return
    for col in range(n):
        if board[row][col] == 1 and can_put(colour, row, col):
            queens[colour][row] = col
            board[row][col] = 0
            dfs(colour, row + 1)
            board[row][col] = 1


dfs(0, 0)
print(answer)
