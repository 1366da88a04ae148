#include <iostream>
#include <list>
#include <set>
#include <vector>

enum Direction { UP, RIGHT, DOWN, LEFT };

class Game {
public:
    int size;
    std::set<std::pair<int, int>> apples;
    std::vector<std::pair<int, char>> commands;

    int run() {
        std::list<std::pair<int, int>> snake = {{1, 1}};
        int direction = RIGHT;
        int elapsed = 0;
        size_t next = 0;
        while (1) {
            std::pair<int, int> head = snake.front();
            switch (direction) {
            case UP:
                head.first--;
                break;
            case RIGHT:
                head.second++;
                break;
            case DOWN:
                head.first++;
                break;
            case LEFT:
                head.second--;
                break;
            }
            elapsed++;
            if (head.first < 1 || head.first > size || head.second < 1 || head.second > size) {
                return elapsed;
            }
            for (auto part : snake) {
                if (part == head) {
                    return elapsed;
                }
            }
            snake.push_front(head);
            if (apples.find(head) != apples.end()) {
                apples.erase(head);
            } else {
                snake.pop_back();
            }
            if (next < commands.size() && commands[next].first == elapsed) {
                direction = (direction + (commands[next].second == 'D' ? 1 : 3)) % 4;
                next++;
            }
        }
    }
};

int main() {
    Game game;
    int count;
    std::cin >> game.size >> count;
    for (int i = 0; i < count; i++) {
        int row, col;
        std::cin >> row >> col;
        game.apples.insert({row, col});
    }
    std::cin >> count;
    for (int i = 0; i < count; i++) {
        int second;
        char letter;
        std::cin >> second >> letter;
        game.commands.push_back({second, letter});
    }
    std::cout << game.run() << std::endl;
}
