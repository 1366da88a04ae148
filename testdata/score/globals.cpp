#include <iostream>
#include <deque>
#include <queue>
using namespace std;

int N, K, L;
int board[101][101];
int dy[4] = {0, 1, 0, -1};
int dx[4] = {1, 0, -1, 0};
deque<pair<int, int>> snake;
queue<pair<int, char>> turns;

int main() {
    cin >> N >> K;
    for (int i = 0; i < K; i++) {
        int y, x;
        cin >> y >> x;
        board[y][x] = 1;
    }
    cin >> L;
    for (int i = 0; i < L; i++) {
        int t;
        char c;
        cin >> t >> c;
        turns.push({t, c});
    }
    int dir = 0;
    int cnt = 0;
    snake.push_back({1, 1});
    board[1][1] = 2;
    while (true) {
        cnt++;
        int ny = snake.front().first + dy[dir];
        int nx = snake.front().second + dx[dir];
        if (ny < 1 || ny > N || nx < 1 || nx > N) break;
        if (board[ny][nx] == 2) break;
        if (board[ny][nx] != 1) {
            board[snake.back().first][snake.back().second] = 0;
            snake.pop_back();
        }
        board[ny][nx] = 2;
        snake.push_front({ny, nx});
        if (!turns.empty() && turns.front().first == cnt) {
            if (turns.front().second == 'L') dir = (dir + 3) % 4;
            else dir = (dir + 1) % 4;
            turns.pop();
        }
    }
    cout << cnt << '\n';
    return 0;
}
