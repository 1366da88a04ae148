N = int(input())
K = int(input())
fruit = [[False] * (N + 1) for _ in range(N + 1)]
for i in range(K):
    r, c = map(int, input().split())
    fruit[r][c] = True
L = int(input())
times = []
letters = []
for i in range(L):
    s = input().split()
    times.append(int(s[0]))
    letters.append(s[1])

# A cell is body while its stamp is no older than the snake is long.
stamp = [[-1000] * (N + 1) for _ in range(N + 1)]
stamp[1][1] = 0
delta = [[0, 1], [1, 0], [0, -1], [-1, 0]]
r = 1
c = 1
d = 0
length = 1
for sec in range(1, 10200):
    r = r + delta[d][0]
    c = c + delta[d][1]
    if r == 0 or c == 0 or r > N or c > N or sec - stamp[r][c] <= length:
        print(sec)
        break
    stamp[r][c] = sec
    if fruit[r][c]:
        fruit[r][c] = False
        length += 1
    if sec in times:
        if letters[times.index(sec)] == 'L':
            d -= 1
        else:
            d += 1
        d %= 4
