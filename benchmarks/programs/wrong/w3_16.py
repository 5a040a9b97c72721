n = int(input())
grid = [list(map(int, input().split())) for _ in range(n)]
pos = [[0] * n for _ in range(2)]
ans = 0

def is_ok(q, x):
    for i in range(x):
        if q[i] == q[x]:
            return False
        if abs(q[i] - q[x]) == x - i:
            return False
        return True

def queen(x, color):
    global ans
    if x == n and color == 1:
        ans += 1
    elif x == n:
        queen(0, 1)
    else:
        for y in range(n):
            pos[color][x] = y
            if grid[x][y] == 1 and is_ok(pos[color], x):
                grid[x][y] = 0
                queen(x + 1, color)
                grid[x][y] = 1

queen(0, 0)
print(ans)
