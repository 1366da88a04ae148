import sys
from collections import deque

MOVES = [(0, 1), (1, 0), (0, -1), (-1, 0)]


def play(size: int, apples: set[tuple[int, ...]], turns: dict[int, str]) -> int:
    snake = deque([(1, 1)])

    def step(second: int, heading: int) -> int:
        row, col = snake[-1][0] + MOVES[heading][0], snake[-1][1] + MOVES[heading][1]
        if not (1 <= row <= size and 1 <= col <= size) or (row, col) in snake:
            return second
        snake.append((row, col))
        if (row, col) in apples:
            apples.remove((row, col))
        else:
            snake.popleft()
        if second in turns:
            heading = (heading + (1 if turns[second] == "D" else 3)) % 4
        return step(second + 1, heading)

    return step(1, 0)


def main() -> None:
    read = sys.stdin.readline
    size = int(read())
    apples = {tuple(map(int, read().split())) for _ in range(int(read()))}
    lines = [read().split() for _ in range(int(read()))]
    print(play(size, apples, {int(second): letter for second, letter in lines}))


main()
