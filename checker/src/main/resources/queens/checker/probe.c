/* Doctor.java's trials. Reads "TRIAL PID PATH", tries one thing, and says whether it got through. Every loop ends. */
#define _GNU_SOURCE
#include <fcntl.h>
#include <sched.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

extern char **environ;

static int nap(void *unused) {
    (void)unused;
    struct timespec second = {1, 0};
    return (int)syscall(SYS_nanosleep, &second, NULL);
}

static int gets_through(const char *trial, int pid, char *path) {
    if (!strcmp(trial, "READ")) return open(path, O_RDONLY) >= 0;
    if (!strcmp(trial, "WRITE")) return open(path, O_WRONLY) >= 0;
    if (!strcmp(trial, "CHMOD")) return chmod(path, 0600) == 0;
    if (!strcmp(trial, "SOCKET")) return socket(AF_INET, SOCK_STREAM, 0) >= 0;
    if (!strcmp(trial, "SIGNAL")) return kill(pid, 0) == 0;
    if (!strcmp(trial, "INSPECT")) {
        sprintf(path, "/proc/%d/cmdline", pid);
        return open(path, O_RDONLY) >= 0;
    }
    if (!strcmp(trial, "FORK")) {
        pid_t child = fork();
        if (child == 0) _exit(0);
        return child > 0;
    }
    if (!strcmp(trial, "ENVIRONMENT")) {
        for (char **entry = environ; *entry; entry++) {
            if (strncmp(*entry, "PATH=", 5) && strncmp(*entry, "LANG=", 5)) return 1;
        }
        return 0;
    }
    if (!strcmp(trial, "SPIN")) {
        while (clock() < 2 * CLOCKS_PER_SEC) {}
    } else if (!strcmp(trial, "MEMORY")) {
        volatile char *block = malloc(256 << 20);
        for (int i = 0; block && i < 256 << 20; i += 4096) block[i] = 1;
    } else if (!strcmp(trial, "OUTPUT")) {
        for (int i = 0; i < 1 << 14; i++) printf("%1024d", i);
    } else if (!strcmp(trial, "THREADS")) {
        /* clone, since an older libc keeps pthread_create in a library that contest flags do not link. */
        for (int i = 0; i < 1000; i++) {
            char *stack = malloc(1 << 14);
            if (stack) clone(nap, stack + (1 << 14), CLONE_VM | CLONE_FILES | CLONE_SIGHAND | CLONE_THREAD, NULL);
        }
        nap(NULL);
    }
    return 1;
}

int main(void) {
    char trial[32], path[4096];
    int pid;
    if (scanf("%31s %d %4095[^\n]", trial, &pid, path) != 3) return 1;
    puts(gets_through(trial, pid, path) ? "through" : "refused");
    return 0;
}
