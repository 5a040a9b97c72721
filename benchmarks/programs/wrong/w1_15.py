n = int(input())
qipan = []
for i in range(n):
    line = list(map(int, input().split()))
    qipan.append(line)
hei = [0] * n
bai = [0] * n

def safe(lst, row, col):
    if qipan[row][col] == 0:
        return False
    for i in range(row):
        if lst[i] == col or abs(lst[i] - col) == abs(i - row):
            return False
        return True

def put_bai(row):
    if row == n:
        return 1
    s = 0
    for col in range(n):
        if col != hei[row] and safe(bai, row, col):
            bai[row] = col
            s += put_bai(row + 1)
    return s

def put_hei(row):
    if row == n:
        return put_bai(0)
    s = 0
    for col in range(n):
        if safe(hei, row, col):
            hei[row] = col
            s += put_hei(row + 1)
    return s

print(put_hei(0))
