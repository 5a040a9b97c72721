# 2n queens by backtracking
def stepA(x):
  if x==size:
    stepB(0)
    return
  for y in range(size):
    if mat[x][y]==1 and ok(qa,x,y):
      qa[x]=y
      stepA(x+1)
def stepB(x):
  global total
  if x==size:
    total+=1  # one more plan
    return
  for y in range(size):
    if mat[x][y]==1 and qa[x]!=y and ok(qb,x,y):
      qb[x]=y
      stepB(x+1)
def ok(lst,x,y):
  for k in range(x):
    if lst[k]==y or abs(lst[k]-y)==x-k:
      return False
  return True
total=0
size=int(input())
qb=[-1]*size
qa=[-1]*size
mat=[list(map(int,input().split())) for t in range(size)]
stepA(0)
print(total)
