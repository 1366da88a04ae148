#include <stdio.h>
#define MAX 10300

typedef struct {
    int y, x;
} Point;

Point queue[MAX];
int front, rear;
int field[102][102];
int n, k, l;
int times[100];
char dirs[100];

void push(int y, int x) {
    queue[rear].y = y;
    queue[rear].x = x;
    rear++;
    field[y][x] = 1;
}

void pop(void) {
    field[queue[front].y][queue[front].x] = 0;
    front++;
}

int move(int y, int x, int d, int t, int next) {
    if (d == 0) x++;
    else if (d == 1) y++;
    else if (d == 2) x--;
    else y--;
    if (y < 1 || x < 1 || y > n || x > n || field[y][x] == 1) return t;
    if (field[y][x] != 9) pop();
    push(y, x);
    if (next < l && times[next] == t) {
        if (dirs[next] == 'L') d = (d + 3) % 4;
        if (dirs[next] == 'D') d = (d + 1) % 4;
        next++;
    }
    return move(y, x, d, t + 1, next);
}

int main(void) {
    scanf("%d%d", &n, &k);
    for (int i = 0; i < k; i++) {
        int y, x;
        scanf("%d%d", &y, &x);
        field[y][x] = 9;
    }
    scanf("%d", &l);
    for (int i = 0; i < l; i++) scanf("%d %c", &times[i], &dirs[i]);
    push(1, 1);
    printf("%d\n", move(1, 1, 0, 1, 0));
    return 0;
}
