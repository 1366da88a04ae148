#include <stdio.h>
int apple[102][102], entered[102][102], dr[] = {0, 1, 0, -1}, dc[] = {1, 0, -1, 0};
char turn[10200];
int main(void) {
    int n, k, r, c, d = 0, length = 1, t = 0;
    for (scanf("%d %d", &n, &k); k--; apple[r][c] = 1) scanf("%d %d", &r, &c);
    for (scanf("%d", &k); k--; scanf(" %c", &turn[r])) scanf("%d", &r);
    for (r = c = 1;;) {
        entered[r][c] = ++t;
        r += dr[d], c += dc[d];
        if (r < 1 || c < 1 || r > n || c > n || entered[r][c] > t - length) break;
        length += apple[r][c];
        apple[r][c] = 0;
        if (turn[t]) d = (d + (turn[t] == 'D' ? 1 : 3)) % 4;
    }
    printf("%d\n", t);
}
