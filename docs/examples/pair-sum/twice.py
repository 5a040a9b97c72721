"""Wrong: it may use one position twice."""
n, target = map(int, input().split())
numbers = list(map(int, input().split()))
position = {number: i for i, number in enumerate(numbers, 1)}
pairs = ((i, position[target - x]) for i, x in enumerate(numbers, 1) if target - x in position)
print(*next(pairs, ["NONE"]))
