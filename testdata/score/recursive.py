import sys
from collections import deque
sys.setrecursionlimit(100000)

n = int(sys.stdin.readline())
apple = set()
for _ in range(int(sys.stdin.readline())):
    y, x = map(int, sys.stdin.readline().split())
    apple.add((y - 1, x - 1))
change = deque()
for _ in range(int(sys.stdin.readline())):
    t, c = sys.stdin.readline().split()
    change.append((int(t), c))
snake = deque([(0, 0)])


def go(y, x, dy, dx, t):
    ny = y + dy
    nx = x + dx
    if not (0 <= ny < n and 0 <= nx < n) or (ny, nx) in snake:
        return t
    snake.appendleft((ny, nx))
    if (ny, nx) in apple:
        apple.discard((ny, nx))
    else:
        snake.pop()
    if change and change[0][0] == t:
        _, c = change.popleft()
        if c == 'L':
            dy, dx = -dx, dy
        else:
            dy, dx = dx, -dy
    return go(ny, nx, dy, dx, t + 1)


print(go(0, 0, 0, 1, 1))
