n = int(input())
k = int(input())
data = [[0] * (n + 1) for _ in range(n + 1)]
for _ in range(k):
    a, b = map(int, input().split())
    data[a][b] = 1
l = int(input())
queue = []
for _ in range(l):
    x, c = input().split()
    queue.append([int(x), c])

di = [-1, 0, 1, 0]
dj = [0, 1, 0, -1]


def solve():
    i, j = 1, 1
    data[i][j] = 2
    path = [(i, j)]
    look = 1
    answer = 0
    while True:
        ni = i + di[look]
        nj = j + dj[look]
        answer += 1
        if 1 <= ni <= n and 1 <= nj <= n and data[ni][nj] != 2:
            if data[ni][nj] == 1:
                data[ni][nj] = 2
                path.append((ni, nj))
            else:
                data[ni][nj] = 2
                path.append((ni, nj))
                pi, pj = path.pop(0)
                data[pi][pj] = 0
        else:
            break
        i, j = ni, nj
        if len(queue) > 0 and answer == queue[0][0]:
            if queue[0][1] == 'D':
                look = (look + 1) % 4
            else:
                look = (look + 3) % 4
            queue.pop(0)
    return answer


print(solve())
