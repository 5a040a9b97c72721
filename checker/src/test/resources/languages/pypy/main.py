#!/usr/bin/env pypy3
import sys
import threading

import __pypy__
from depths import depth

sys.setrecursionlimit(10**6)
action = input()
kept = []
if action == "crash":
    print(kept[0])
while action == "hoard":
    kept.append([1] * 100000)
if action == "huge":
    print(len([1] * 10**12))
if action == "recurse":
    depth(100000)
if action == "thread":
    thread = threading.Thread(target=depth, args=(10,))
    thread.start()
    thread.join()
print("好")
