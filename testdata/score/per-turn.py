from collections import deque

size = int(input())
grid = [[0] * (size + 2) for _ in range(size + 2)]
for _ in range(int(input())):
    r, c = map(int, input().split())
    grid[r][c] = 1
orders = [input().split() for _ in range(int(input()))]
orders.append(['20000', 'D'])

dr = (0, 1, 0, -1)
dc = (1, 0, -1, 0)
worm = deque()
worm.append((1, 1))
way = 0
count = 0
dead = False
for when, letter in orders:
    while count < int(when):
        count += 1
        r, c = worm[-1]
        nr, nc = r + dr[way], c + dc[way]
        if nr < 1 or nc < 1 or nr > size or nc > size or (nr, nc) in worm:
            dead = True
            break
        worm.append((nr, nc))
        if grid[nr][nc] == 1:
            grid[nr][nc] = 0
        else:
            worm.popleft()
    if dead:
        break
    way = (way + 1) % 4 if letter == 'D' else (way - 1) % 4
print(count)
