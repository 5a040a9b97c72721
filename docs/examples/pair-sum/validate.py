"""Reads an input, and exits with 0 only if it is valid."""
import sys

text = sys.stdin.buffer.read().decode("ascii")
head, body, rest = text.split("\n")
n, target = map(int, head.split(" "))
numbers = list(map(int, body.split(" ")))
assert 2 <= n <= 200_000 and len(numbers) == n, "n is out of range, or is not the count of the numbers"
assert abs(target) <= 4 * 10**9 and max(map(abs, numbers)) <= 2 * 10**9, "a number is too large"
assert text == f"{n} {target}\n{' '.join(map(str, numbers))}\n", "the spacing or a number's spelling is unusual"
