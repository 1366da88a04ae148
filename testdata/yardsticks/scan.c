/* Reads a case with scanf, and solves nothing. */
#include <stdio.h>

int main(void) {
    long long count, first, second;
    char letter;
    if (scanf("%lld %lld", &first, &count) != 2) return 1;
    for (; count > 0; count--)
        if (scanf("%lld %lld", &first, &second) != 2) return 1;
    if (scanf("%lld", &count) != 1) return 1;
    for (; count > 0; count--)
        if (scanf("%lld %c", &first, &letter) != 2) return 1;
    return 0;
}
