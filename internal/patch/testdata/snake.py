from collections import deque

n = int(input())
apples = set()
for _ in range(int(input())):
    row, col = map(int, input().split())
    apples.add((row, col))
turns = {}
for _ in range(int(input())):
    when, side = input().split()
    turns[int(when)] = side

ways = [(0, 1), (1, 0), (0, -1), (-1, 0)]
snake = deque([(1, 1)])
r, c, d, time = 1, 1, 0, 0
while True:
    time += 1
    r, c = r + ways[d][0], c + ways[d][1]
    if r < 1 or c < 1 or r > n or c > n or (r, c) in snake:
        break
    snake.append((r, c))
    if (r, c) in apples:
        apples.remove((r, c))
    else:
        snake.popleft()
    if time in turns:
        d = (d + 1) % 4 if turns[time] == "D" else (d + 3) % 4
print(time)
