def main():
    n = int(input())
    grid = [list(map(int, input().split())) for _ in range(n)]
    cols = [[0] * n] * 2
    up = [[0] * (2 * n) for _ in range(2)]
    down = [[0] * (2 * n) for _ in range(2)]

    def dfs(i, k):
        if i == n:
            if k == 0:
                return dfs(0, 1)
            return 1
        total = 0
        for j in range(n):
            if grid[i][j] == 0:
                continue
            if cols[k][j] or up[k][i + j] or down[k][i - j + n]:
                continue
            grid[i][j] = 0
            cols[k][j] = up[k][i + j] = down[k][i - j + n] = 1
            total += dfs(i + 1, k)
            cols[k][j] = up[k][i + j] = down[k][i - j + n] = 0
            grid[i][j] = 1
        return total

    print(dfs(0, 0))


main()
