# 2n queens homework
def walk(first,second):
  global total
  if len(second)==size:
    total+=1
  elif len(first)<size:
    x=len(first)
    for y in range(size):
      if grid[x][y] and not hit(first,y):
        walk(first+[y],second)
  else:
    x=len(second)
    for y in range(size):
      if grid[x][y] and first[x]!=y and not hit(second,y):
        walk(first,second+[y])

# same column or diagonal?
def hit(placed,y):
  x=len(placed)
  for a,b in enumerate(placed):
    if b==y or abs(b-y)==x-a:
      return True
  return False

total=0
size=int(input())
grid=[list(map(int,input().split())) for k in range(size)]
walk([],[])
print(total)
