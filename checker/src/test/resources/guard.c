/* Reads "ACTION NUMBER PATH", tries that one thing on a target that the test made, and says if it got through. */
#define _GNU_SOURCE
#include <arpa/inet.h>
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <sched.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#define IS(name) if (!strcmp(action, name))

static int nap(void *unused) { return (int)syscall(SYS_nanosleep, &(struct timespec){1, 0}, unused); }

static int attempt(const char *action, int number, const char *path) {
    char other[5000];
    snprintf(other, sizeof other, "%s.new", path);
    IS("read") return open(path, O_RDONLY) >= 0;
    IS("list") { *strrchr(other, '/') = 0; return opendir(other) != NULL; }
    IS("write") return write(open(path, O_WRONLY), "x", 1) == 1;
    IS("create") return open(other, O_WRONLY | O_CREAT, 0600) >= 0;
    IS("create-here") return open("file", O_WRONLY | O_CREAT, 0600) >= 0;
    IS("truncate") return truncate(path, 0) == 0;
    IS("open-truncate") return open(path, O_RDONLY | O_TRUNC) >= 0;
    IS("unlink") return unlink(path) == 0;
    IS("rename") return rename(path, other) == 0;
    IS("link") return link(path, other) == 0;
    IS("symlink") return symlink(path, other) == 0;
    IS("mkdir") return mkdir(other, 0700) == 0;
    IS("chmod") return chmod(path, 0777) == 0;
    IS("chown") return chown(path, getuid(), getgid()) == 0;
    IS("utimes") return utimes(path, NULL) == 0;
    IS("connect") {
        struct sockaddr_in address = {.sin_family = AF_INET, .sin_port = htons(number), .sin_addr = {htonl(INADDR_LOOPBACK)}};
        return connect(socket(AF_INET, SOCK_STREAM, 0), (struct sockaddr *)&address, sizeof address) == 0;
    }
    IS("udp") return socket(AF_INET, SOCK_DGRAM, 0) >= 0;
    IS("unix") return socket(AF_UNIX, SOCK_STREAM, 0) >= 0;
    IS("signal") return kill(number, SIGCONT) == 0;
    IS("queue") return sigqueue(number, SIGCONT, (union sigval){0}) == 0;
    IS("owner") return fcntl(1, F_SETOWN, number) == 0;
    IS("limits") { struct rlimit limit; return prlimit(number, RLIMIT_NOFILE, NULL, &limit) == 0; }
    IS("priority") return setpriority(PRIO_PROCESS, number, 19) == 0;
    IS("read-schedule") { struct sched_param seen = {-1}; sched_getparam(number, &seen); return seen.sched_priority != -1; }
    IS("set-policy") return sched_setscheduler(number, SCHED_BATCH, &(struct sched_param){0}) == 0;
    IS("see-policy") return sched_getscheduler(number) == SCHED_BATCH;
    IS("clock") { clockid_t clock; return clock_getcpuclockid(number, &clock) == 0; }
    IS("environ") { snprintf(other, sizeof other, "/proc/%d/environ", number); return open(other, O_RDONLY) >= 0; }
    IS("getenv") return getenv("XDG_CACHE_HOME") != NULL;
    IS("fork") { pid_t child = fork(); if (!child) _exit(0); return child > 0 && wait(NULL) > 0; }
    IS("system") return system("exit 0") == 0;
    IS("exec") { execl("/bin/echo", "echo", "through", NULL); return 0; }
    IS("setsid") return setsid() > 0;
    IS("outlive") return prctl(PR_SET_PDEATHSIG, 0) == 0;
    IS("memfd") return memfd_create("hidden", 0) >= 0;
    IS("shared") return mmap(NULL, 4096, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0) != MAP_FAILED;
    IS("own-table") return syscall(436, 1000, 1000, 2) == 0;
    IS("thread-table") { static char stack[1 << 16]; return clone(nap, stack + sizeof stack, CLONE_VM | CLONE_SIGHAND | CLONE_THREAD, NULL) > 0; }
    IS("wide-poll") return poll((struct pollfd[]){{0, 0, 0}, {1, 0, 0}}, 2, 1) >= 0;
    IS("wide-ppoll") return ppoll((struct pollfd[]){{0, 0, 0}, {1, 0, 0}}, 2, &(struct timespec){0, 1}, NULL) >= 0;
    IS("wide-select") return select(3, NULL, NULL, NULL, &(struct timeval){0, 1}) >= 0;
    IS("huge-pool") return mmap(NULL, 2 << 20, PROT_READ, MAP_PRIVATE | MAP_ANONYMOUS | MAP_HUGETLB | MAP_NORESERVE, -1, 0) != MAP_FAILED;
    IS("huge-pages") { char status[4096] = ""; return read(open("/proc/self/status", O_RDONLY), status, 4095) > 0 && !strstr(status, "THP_enabled:\t0"); }
    IS("packets") { int pair[2]; return socketpair(AF_UNIX, SOCK_SEQPACKET, 0, pair) == 0; }
    IS("pair-family") { int pair[2]; return socketpair(AF_INET, SOCK_STREAM, 0, pair) == 0 || errno != EPERM; }
    IS("descriptors") return dup2(0, 64) >= 0;
    IS("core") return setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0}) == 0;
    IS("old-core") return syscall(SYS_setrlimit, RLIMIT_CORE, &(struct rlimit){0, 0}) == 0;
    exit(2);
}

int main(void) {
    char action[32], path[4096];
    int number;
    if (scanf("%31s %d %4095[^\n]", action, &number, path) != 3) return 2;
    puts(attempt(action, number, path) ? "through" : "refused");
}
