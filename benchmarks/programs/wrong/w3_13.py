n = int(input())
a = []
for i in range(n):
    a.append(list(map(int, input().split())))
res = []
path = [0] * n


def check(r, c):
    for i in range(r):
        if path[i] == c or abs(path[i] - c) == r - i:
            return False
    return True


def dfs(r):
    if r == n:
        res.append(path)
        return
    for c in range(n):
        if a[r][c] == 1 and check(r, c):
            path[r] = c
            dfs(r + 1)


dfs(0)
cnt = 0
for p in res:
    for q in res:
        if all(p[i] != q[i] for i in range(n)):
            cnt += 1
print(cnt)
