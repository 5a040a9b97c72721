n = int(input())
a = [list(map(int, input().split())) for _ in range(n)]
res = []
path = []


def dfs(r):
    if r == n:
        res.append(path)
        return
    for c in range(n):
        if a[r][c] == 0 or c in path:
            continue
        if any(abs(path[i] - c) == r - i for i in range(r)):
            continue
        path.append(c)
        dfs(r + 1)
        path.pop()


dfs(0)
cnt = 0
for p in res:
    for q in res:
        if all(p[i] != q[i] for i in range(n)):
            cnt += 1
print(cnt)
