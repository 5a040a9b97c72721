def valid(path, c):
    r = len(path)
    for i in range(r):
        if path[i] == c:
            return False
        if abs(path[i] - c) == abs(i - r):
            return False
        return True


def backtrack(path):
    if len(path) == n:
        res.append(path[:])
        return
    for c in range(n):
        if a[len(path)][c] == 1 and valid(path, c):
            path.append(c)
            backtrack(path)
            path.pop()


n = int(input())
a = [[int(x) for x in input().split()] for _ in range(n)]
res = []
backtrack([])
ans = 0
for p in res:
    for q in res:
        if all(p[k] != q[k] for k in range(n)):
            ans += 1
print(ans)
