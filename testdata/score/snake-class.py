from collections import deque

RIGHT_OF = {'E': 'S', 'S': 'W', 'W': 'N', 'N': 'E'}
LEFT_OF = {'E': 'N', 'N': 'W', 'W': 'S', 'S': 'E'}
STEP = {'E': (0, 1), 'S': (1, 0), 'W': (0, -1), 'N': (-1, 0)}


class Snake:
    def __init__(self, size, apples):
        self.size = size
        self.apples = apples
        self.cells = deque([(1, 1)])
        self.facing = 'E'

    def move(self):
        row, col = self.cells[-1]
        row += STEP[self.facing][0]
        col += STEP[self.facing][1]
        if row < 1 or row > self.size or col < 1 or col > self.size:
            return False
        if (row, col) in self.cells:
            return False
        self.cells.append((row, col))
        if (row, col) in self.apples:
            self.apples.remove((row, col))
        else:
            self.cells.popleft()
        return True

    def rotate(self, letter):
        if letter == 'D':
            self.facing = RIGHT_OF[self.facing]
        elif letter == 'L':
            self.facing = LEFT_OF[self.facing]


def main():
    size = int(input())
    apples = [tuple(map(int, input().split())) for _ in range(int(input()))]
    plan = [''] * 10102
    for _ in range(int(input())):
        second, letter = input().split()
        plan[int(second)] = letter
    snake = Snake(size, apples)
    elapsed = 1
    while snake.move():
        snake.rotate(plan[elapsed])
        elapsed += 1
    print(elapsed)


if __name__ == '__main__':
    main()
