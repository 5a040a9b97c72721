/* What the launcher's files share. launcher.c explains the process model. */
#define _GNU_SOURCE
#include <stdbool.h>
#include <stdint.h>
#include <sys/types.h>

/* The head of a request, as SandboxRunner.java writes it. The strings and then the input follow. */
struct request {
    int64_t cpu_us, wall_us, memory_bytes, output_bytes, tasks, disk_bytes;
    int64_t sleep_us, may_doze;
    int64_t strings_length, input_length;
};

/* A request with its strings sorted by their first character. Each list ends in NULL. */
struct job {
    struct request limits;
    char **arguments;   /* a */
    char **environment; /* e */
    char **readable;    /* r */
    char **executable;  /* x */
    char **writable;    /* f: the files that a program may write, which exist already */
    char *input_pipe;   /* i: the path of a pipe to read in place of the input, or NULL */
    char *output_pipe;  /* o: the path of a pipe to write in place of the output, or NULL */
    char *folder;       /* the working folder, tagged d for a program, l for a lone one, h for a helper and w for a compiler */
    bool beside_others; /* a program that may not use what the kernel counts for the whole user */
    bool helper;        /* may create and write files in the folder */
    bool compiler;      /* may do anything in the folder, and start processes */
};

/* What a run holds at one moment, or has used so far. */
struct usage {
    int64_t cpu_us, memory_bytes, stack_bytes, tasks, disk_bytes;
};

/* How often a program has asked to read, and how much it got. */
struct reading {
    int64_t calls, bytes;
};

/* confine.c and filter.c: these return what failed, with errno set, or NULL. SandboxRunner.java words the codes. */
const char *prepare_confinement(int *landlock_abi);
const char *confine(const struct job *job);
const char *filter_system_calls(const struct job *job);

/* repeat.c */
void fix_addresses(void);
void stop_at_next_exec(void);
void fix_random_bytes_and_resume(pid_t pid, int stop_signal);

/* usage.c */
struct usage sample_usage(const struct job *job, pid_t leader);
int64_t written_bytes(const struct job *job);
int64_t queued_us(pid_t pid);
bool all_threads_sleep(pid_t pid);
struct reading sample_reading(pid_t pid);
