#include <stdio.h>

/* A cell of the body holds the way in which the head left it, so the tail can follow. */
int N;
int trail[100][100];
int apple[100][100];
char turn[10101];
int dr[5] = {0, 0, 1, 0, -1};
int dc[5] = {0, 1, 0, -1, 0};

int rotate(int way, char letter) {
    switch (letter) {
    case 'D':
        return way == 4 ? 1 : way + 1;
    case 'L':
        return way == 1 ? 4 : way - 1;
    }
    return way;
}

int outside(int r, int c) {
    return r < 0 || r >= N || c < 0 || c >= N;
}

int main() {
    int count, r, c, x;
    int head_r = 0, head_c = 0, tail_r = 0, tail_c = 0;
    int way = 1, second = 0;
    char letter[4];
    scanf("%d %d", &N, &count);
    while (count-- > 0) {
        scanf("%d %d", &r, &c);
        apple[r - 1][c - 1] = 1;
    }
    scanf("%d", &count);
    while (count-- > 0) {
        scanf("%d %s", &x, letter);
        turn[x] = letter[0];
    }
    for (;;) {
        trail[head_r][head_c] = way;
        head_r += dr[way];
        head_c += dc[way];
        second++;
        if (outside(head_r, head_c) || trail[head_r][head_c] != 0) {
            break;
        }
        if (apple[head_r][head_c]) {
            apple[head_r][head_c] = 0;
        } else {
            int left = trail[tail_r][tail_c];
            trail[tail_r][tail_c] = 0;
            tail_r += dr[left];
            tail_c += dc[left];
        }
        way = rotate(way, turn[second]);
    }
    printf("%d", second);
    return 0;
}
