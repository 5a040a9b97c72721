/* Samples what no resource limit can bound: resident memory, tasks (for root too) and a folder's total size. */
#include "launcher.h"

#include <dirent.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

enum { MAX_DEPTH = 32, BYTES_PER_ENTRY = 4096 };

static int64_t field(const char *status, const char *name) {
    const char *line = strstr(status, name);
    return line ? atoll(line + strlen(name)) : 0;
}

static bool read_text(int folder, const char *path, char *text, size_t size) {
    int fd = openat(folder, path, O_RDONLY | O_CLOEXEC);
    if (fd < 0) return false;
    ssize_t length = read(fd, text, size - 1);
    close(fd);
    text[length > 0 ? length : 0] = '\0';
    return length > 0;
}

/* Says whether the task still has memory. Page tables count, since reading untouched pages can build gigabytes. */
static bool add_status(struct usage *usage, int folder, const char *path) {
    char status[16384];
    if (!read_text(folder, path, status, sizeof status) || !strstr(status, "\nVmRSS:")) return false;
    usage->memory_bytes += 1024 * (field(status, "\nVmRSS:") + field(status, "\nVmSwap:") + field(status, "\nVmPTE:"));
    usage->stack_bytes += 1024 * field(status, "\nVmStk:");
    usage->tasks += field(status, "\nThreads:");
    return true;
}

static void add_process(struct usage *usage, pid_t pid) {
    char path[300];
    clockid_t clock;
    struct timespec time;
    if (clock_getcpuclockid(pid, &clock) == 0 && clock_gettime(clock, &time) == 0) {
        usage->cpu_us += time.tv_sec * INT64_C(1000000) + time.tv_nsec / 1000;
    }
    snprintf(path, sizeof path, "/proc/%d/status", pid);
    if (add_status(usage, AT_FDCWD, path)) return;
    /* Once the main thread has exited, only the other threads show the memory. */
    snprintf(path, sizeof path, "/proc/%d/task", pid);
    DIR *tasks = opendir(path);
    if (!tasks) return;
    bool found = false;
    for (struct dirent *task; !found && (task = readdir(tasks));) {
        snprintf(path, sizeof path, "%s/status", task->d_name);
        found = task->d_name[0] != '.' && add_status(usage, dirfd(tasks), path);
    }
    closedir(tasks);
    if (!found) usage->tasks++;
}

/* The longest that one of its threads has waited for a core; 0 on a kernel that does not count it. */
int64_t queued_us(pid_t pid) {
    char path[300];
    long long longest = 0, waited;
    snprintf(path, sizeof path, "/proc/%d/task", pid);
    DIR *tasks = opendir(path);
    for (struct dirent *task; tasks && (task = readdir(tasks));) {
        snprintf(path, sizeof path, "/proc/%d/task/%s/schedstat", pid, task->d_name);
        FILE *counters = task->d_name[0] == '.' ? NULL : fopen(path, "re");
        if (!counters) continue;
        if (fscanf(counters, "%*s %lld", &waited) == 1 && waited > longest) longest = waited;
        fclose(counters);
    }
    if (tasks) closedir(tasks);
    return longest / 1000;
}

/* A thread that waits for a core is in state R, and one that waits for the disk in D. Only S is of its own choosing. */
bool all_threads_sleep(pid_t pid) {
    char path[300], line[128];
    snprintf(path, sizeof path, "/proc/%d/task", pid);
    DIR *tasks = opendir(path);
    if (!tasks) return false;
    bool some = false, all = true;
    for (struct dirent *task; all && (task = readdir(tasks));) {
        if (task->d_name[0] == '.') continue;
        snprintf(path, sizeof path, "%s/stat", task->d_name);
        /* The state follows the thread's name, which may itself hold a bracket. */
        const char *name_end = read_text(dirfd(tasks), path, line, sizeof line) ? strrchr(line, ')') : NULL;
        bool sleeps = name_end && !strncmp(name_end, ") S", 3);
        some |= sleeps;
        all = sleeps || (name_end && !strncmp(name_end, ") Z", 3));
    }
    closedir(tasks);
    return some && all;
}

/* Zeros on a kernel that does not count them. */
struct reading sample_reading(pid_t pid) {
    char path[32], counters[512];
    snprintf(path, sizeof path, "/proc/%d/io", pid);
    if (!read_text(AT_FDCWD, path, counters, sizeof counters)) return (struct reading){0};
    return (struct reading){field(counters, "syscr:"), field(counters, "rchar:")};
}

/* Stops once past `most`, so that a folder that keeps growing cannot keep the launcher here. */
static int64_t folder_bytes(int parent, const char *name, int depth, int64_t most) {
    if (depth > MAX_DEPTH) return INT64_C(1) << 40;
    int fd = openat(parent, name, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
    DIR *folder = fd < 0 ? NULL : fdopendir(fd);
    if (!folder) return 0;
    int64_t bytes = 0;
    struct stat status;
    for (struct dirent *entry; bytes <= most && (entry = readdir(folder));) {
        if (!strcmp(entry->d_name, ".") || !strcmp(entry->d_name, "..")) continue;
        bytes += BYTES_PER_ENTRY;
        if (fstatat(fd, entry->d_name, &status, AT_SYMLINK_NOFOLLOW)) continue;
        bytes += S_ISDIR(status.st_mode) ? folder_bytes(fd, entry->d_name, depth + 1, most - bytes) : status.st_size;
    }
    closedir(folder);
    return bytes;
}

/*
 * Landlock's rule for the child's own procfs folder holds an inode that the kernel replaces if it drops the folder
 * from its cache. An open descriptor keeps it there.
 */
static void pin_procfs_folder(pid_t pid) {
    static pid_t pinned;
    static int fd = -1;
    if (pid == pinned) return;
    char path[32];
    snprintf(path, sizeof path, "/proc/%d", pid);
    if (fd >= 0) close(fd);
    fd = open(path, O_PATH | O_CLOEXEC);
    pinned = pid;
}

int64_t written_bytes(const struct job *job) {
    return job->compiler || job->helper ? folder_bytes(AT_FDCWD, job->folder, 0, job->limits.disk_bytes) : 0;
}

struct usage sample_usage(const struct job *job, pid_t leader) {
    struct usage usage = {0};
    pin_procfs_folder(leader);
    add_process(&usage, leader);
    usage.disk_bytes = written_bytes(job);
    if (!job->compiler) return usage;
    DIR *processes = opendir("/proc");
    for (struct dirent *entry; processes && (entry = readdir(processes));) {
        pid_t pid = atoi(entry->d_name);
        if (pid > 0 && pid != leader && getpgid(pid) == leader) add_process(&usage, pid);
    }
    if (processes) closedir(processes);
    return usage;
}
