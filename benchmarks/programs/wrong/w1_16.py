def solve(i, cols, left, right, color):
    global ans
    if i == n:
        if color == 1:
            solve(0, [], [], [], 2)
        else:
            ans = ans + 1
        return
    for j in range(n):
        if g[i][j] == 0 or (i, j) in used:
            continue
        if j in cols or i + j in left or i - j in right:
            continue
        used.add((i, j))
        solve(i + 1, cols + [j], left + [i + j], right + [i - j], color)
        used.remove((i, j))


n = int(input().strip())
g = []
for _ in range(n):
    g.append(input().split())
used = set()
ans = 0
solve(0, [], [], [], 1)
print(ans)
