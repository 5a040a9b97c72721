def dfs(row, k):
    if row == n:
        if k == 0:
            dfs(0, 1)
        else:
            count += 1
        return
    for j in range(n):
        if mp[row][j] == 0:
            continue
        if col[k][j] or d1[k][row + j] or d2[k][row - j + n]:
            continue
        mp[row][j] = 0
        col[k][j] = d1[k][row + j] = d2[k][row - j + n] = 1
        dfs(row + 1, k)
        col[k][j] = d1[k][row + j] = d2[k][row - j + n] = 0
        mp[row][j] = 1


n = int(input())
mp = [[int(x) for x in input().split()] for i in range(n)]
col = [[0] * n for i in range(2)]
d1 = [[0] * (2 * n) for i in range(2)]
d2 = [[0] * (2 * n) for i in range(2)]
count = 0
dfs(0, 0)
print(count)
