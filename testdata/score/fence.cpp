#include <iostream>
#include <queue>
using namespace std;
#define WALL -1
#define APPLE 2

int arr[110][110];
char cmd[10200];
int dirs[4][2] = {{0, 1}, {-1, 0}, {0, -1}, {1, 0}};

int main() {
    int n, k, l, x, y;
    cin >> n;
    for (int i = 0; i <= n + 1; i++) {
        arr[0][i] = arr[n + 1][i] = WALL;
        arr[i][0] = arr[i][n + 1] = WALL;
    }
    cin >> k;
    for (int i = 0; i < k; i++) {
        cin >> x >> y;
        arr[x][y] = APPLE;
    }
    cin >> l;
    for (int i = 0; i < l; i++) {
        cin >> x;
        cin >> cmd[x];
    }
    queue<int> qx, qy;
    x = 1;
    y = 1;
    qx.push(x);
    qy.push(y);
    arr[x][y] = 1;
    int ans = 0, d = 0;
    while (true) {
        if (cmd[ans] == 'L') {
            d = (d + 1) % 4;
        } else if (cmd[ans] == 'D') {
            d = (d + 3) % 4;
        }
        x += dirs[d][0];
        y += dirs[d][1];
        if (arr[x][y] == WALL || arr[x][y] == 1) break;
        if (arr[x][y] != APPLE) {
            arr[qx.front()][qy.front()] = 0;
            qx.pop();
            qy.pop();
        }
        arr[x][y] = 1;
        qx.push(x);
        qy.push(y);
        ans++;
    }
    cout << ans + 1;
}
