#include <cstdio>
#include <queue>
#include <vector>
using namespace std;

int n, k, l;
int cell[102][102];
int mx[4] = {0, 1, 0, -1}, my[4] = {1, 0, -1, 0};
int hx = 1, hy = 1, way = 0, sec = 0;
queue<pair<int, int>> q;

bool step() {
    sec++;
    hx += mx[way];
    hy += my[way];
    if (hx <= 0 || hy <= 0 || hx > n || hy > n || cell[hx][hy] == 1) return false;
    if (cell[hx][hy] == 0) {
        pair<int, int> tail = q.front();
        q.pop();
        cell[tail.first][tail.second] = 0;
    }
    cell[hx][hy] = 1;
    q.push(make_pair(hx, hy));
    return true;
}

int main() {
    scanf("%d %d", &n, &k);
    for (int i = 0; i < k; i++) {
        int a, b;
        scanf("%d %d", &a, &b);
        cell[a][b] = 2;
    }
    cell[1][1] = 1;
    q.push(make_pair(1, 1));
    scanf("%d", &l);
    for (int i = 0; i < l; i++) {
        int x;
        char c;
        scanf("%d %c", &x, &c);
        while (sec < x) {
            if (!step()) {
                printf("%d\n", sec);
                return 0;
            }
        }
        if (c == 'D') way = (way + 1) % 4;
        else way = (way + 3) % 4;
    }
    while (step()) {
    }
    printf("%d\n", sec);
    return 0;
}
