import sys
input = sys.stdin.readline


def turn(direction, letter):
    if letter == "L":
        return (direction + 3) % 4
    return (direction + 1) % 4


def simulate():
    moves = [(-1, 0), (0, 1), (1, 0), (0, -1)]
    body = [[1, 1]]
    direction = 1
    seconds = 0
    index = 0
    while True:
        seconds += 1
        head = [body[0][0] + moves[direction][0], body[0][1] + moves[direction][1]]
        if not (1 <= head[0] <= N and 1 <= head[1] <= N):
            return seconds
        if head in body:
            return seconds
        body.insert(0, head)
        if head in apples:
            apples.remove(head)
        else:
            body.pop()
        if index < L and seconds == info[index][0]:
            direction = turn(direction, info[index][1])
            index += 1


N = int(input())
K = int(input())
apples = [list(map(int, input().split())) for _ in range(K)]
L = int(input())
info = []
for _ in range(L):
    X, C = input().split()
    info.append((int(X), C))
print(simulate())
