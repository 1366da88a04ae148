n = int(input())
apples = {tuple(map(int, input().split())) for _ in range(int(input()))}
turns = [input().split() for _ in range(int(input()))] + [["20000", "D"]]


def run():
    y, x, dy, dx, clock = 1, 1, 0, 1, 0
    snake = [(y, x)]
    for until, letter in turns:
        for clock in range(clock + 1, int(until) + 1):
            y, x = y + dy, x + dx
            if min(y, x) < 1 or max(y, x) > n or (y, x) in snake:
                return clock
            snake.append((y, x))
            if (y, x) in apples:
                apples.remove((y, x))
            else:
                del snake[0]
        dy, dx = (dx, -dy) if letter == "D" else (-dx, dy)


print(run())
