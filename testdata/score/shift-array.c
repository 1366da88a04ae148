#include <stdio.h>

int map[101][101];
int sx[200], sy[200];
int when[101];
char what[101];

int main(void) {
    int n, k, l, i;
    int len = 1, dir = 0, t = 0, idx = 0;
    int dx[4] = {0, 1, 0, -1};
    int dy[4] = {1, 0, -1, 0};
    scanf("%d", &n);
    scanf("%d", &k);
    for (i = 0; i < k; i++) {
        int a, b;
        scanf("%d %d", &a, &b);
        map[a][b] = 1;
    }
    scanf("%d", &l);
    for (i = 0; i < l; i++) {
        scanf("%d %c", &when[i], &what[i]);
    }
    sx[0] = 1;
    sy[0] = 1;
    while (1) {
        int nx = sx[0] + dx[dir];
        int ny = sy[0] + dy[dir];
        int hit = 0;
        t++;
        if (nx < 1 || nx > n || ny < 1 || ny > n) break;
        for (i = 0; i < len; i++) {
            if (sx[i] == nx && sy[i] == ny) hit = 1;
        }
        if (hit) break;
        if (map[nx][ny] == 1) {
            map[nx][ny] = 0;
            len++;
        }
        for (i = len - 1; i > 0; i--) {
            sx[i] = sx[i - 1];
            sy[i] = sy[i - 1];
        }
        sx[0] = nx;
        sy[0] = ny;
        if (idx < l && when[idx] == t) {
            if (what[idx] == 'D') dir = (dir + 1) % 4;
            else dir = (dir + 3) % 4;
            idx++;
        }
    }
    printf("%d\n", t);
    return 0;
}
