def is_safe(x, y, mark):
    for i in range(x):
        d = x - i
        if chess[i][y] == mark:
            return False
        if chess[i][y - d] == mark:
            return False
        if y + d < n and chess[i][y + d] == mark:
            return False
    return True


def solve(x, mark):
    global num
    if x == n:
        if mark == 'b':
            solve(0, 'w')
        else:
            num += 1
        return
    for y in range(n):
        if chess[x][y] == '1' and is_safe(x, y, mark):
            chess[x][y] = mark
            solve(x + 1, mark)
            chess[x][y] = '1'


n = int(input())
chess = [input().split() for i in range(n)]
num = 0
solve(0, 'b')
print(num)
