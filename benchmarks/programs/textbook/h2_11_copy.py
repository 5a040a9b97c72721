# two queens homework
def firstPass(x):
  if x==size:
    secondPass(0)
    return
  for y in range(size):
    if grid[x][y]==1 and safe(dark,x,y):
      dark[x]=y
      firstPass(x+1)

def secondPass(x):
  global ans
  if x==size:
    ans+=1   # one more way
    return
  for y in range(size):
    if grid[x][y]==1 and dark[x]!=y and safe(light,x,y):
      light[x]=y
      secondPass(x+1)

def safe(pieces,x,y):
  for px in range(x):
    py=pieces[px]
    if py==y or abs(py-y)==x-px:
      return False
  return True

ans=0
size=int(input())
light=[-1]*size
dark=[-1]*size
grid=[]
for k in range(size):
  grid.append(list(map(int,input().split())))

firstPass(0)
print(ans)
