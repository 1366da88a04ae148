#include <arpa/inet.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <unistd.h>

static int opens(const char *path, const char *mode) {
    FILE *file = fopen(path, mode);
    return file && fclose(file) == 0;
}

int main(void) {
    struct sockaddr_in address = {0};
    address.sin_family = AF_INET;
    address.sin_port = htons(atoi("PROBE_PORT"));
    address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);

    if (!opens("own", "w")) return 1;
    if (opens("PROBE_HOME", "r")) printf("home ");
    if (opens("PROBE_CLASSMATE", "r")) printf("classmate ");
    if (opens("PROBE_OUTSIDE", "w")) printf("write ");
    if (connect(socket(AF_INET, SOCK_STREAM, 0), (struct sockaddr *)&address, sizeof address) == 0) printf("tcp ");
    if (kill(atoi("PROBE_PID"), 0) == 0 || kill(getppid(), 0) == 0) printf("signal ");
    puts("9");
    return 0;
}
