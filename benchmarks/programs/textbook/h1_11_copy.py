# 2n皇后
def huisu(lst,flag):
	global total
	x=len(lst)
	if x==m:
		if flag:
			total+=1
		else:
			huisu([],True)
		return
	for y in range(m):
		if qp[x][y]==1 and jiancha(lst,y):
			qp[x][y]=0 # 占位
			huisu(lst+[y],flag)
			qp[x][y]=1 # 还原

def jiancha(lst,y):
	x=len(lst)
	for a,b in enumerate(lst):
		if b==y or abs(b-y)==x-a: return False
	return True

total=0
m=int(input())
qp=[]
for k in range(m):
	qp.append(list(map(int,input().split())))
huisu([],False)
print(total)
