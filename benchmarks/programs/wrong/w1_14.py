def check(x, y, k):
    for i in range(x):
        if pos[k][i] == y:
            return False
        if abs(pos[k][i] - y) == x - i:
            return False
    return True


def queen(x, k):
    if x == n:
        if k == 0:
            queen(0, 1)
        else:
            count += 1
        return
    for y in range(n):
        if mp[x][y] == 1 and check(x, y, k):
            pos[k][x] = y
            mp[x][y] = 2
            queen(x + 1, k)
            mp[x][y] = 1


n = int(input())
mp = []
for i in range(n):
    mp.append([int(t) for t in input().split()])
pos = [[-1] * n for i in range(2)]
count = 0
queen(0, 0)
print(count)
