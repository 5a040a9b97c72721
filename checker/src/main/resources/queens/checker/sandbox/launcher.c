/*
 * Confines, measures and reports. All policy (paths, limits, verdicts) is the judge's, in Java.
 *
 * The judge starts one launcher for each worker and sends it requests on standard input. For each, the launcher starts
 * a child that confines itself and executes the command, watches it, kills and reaps its whole process group, and
 * replies on standard output.
 *
 * While a program runs, the main thread waits only in poll(), and never for longer than one sampling period. It leaves
 * the program's pipes to a second thread, because even a non-blocking read waits for a lock that a writer can hold.
 * That thread starts after the first period, since most runs are over by then and their output fits in the pipe.
 * The launcher also sends the judge a heartbeat, and the judge kills a launcher that falls silent.
 *
 * A program that has slept for a while is said to doze, if the request allows that. The launcher then tells the judge,
 * which gives the core to another run. So a program that dozes is stopped if it goes back to work, and is run again.
 *
 * The two sides of an interactive problem have a launcher each, and talk through two pipes. A third launcher, started
 * with an argument, makes the pipes and only keeps them, so that the others and the judge can open them through /proc.
 * The judge holds a writing end of each, so neither side learns of the other's end before the judge does. They are not
 * named pipes, because opening one of those again as /dev/stdin waits for ever once its writer has gone.
 *
 * The launcher has a session of its own, so that no signal meant for the judge stops it before it has cleaned up. It
 * ends when its standard input closes, which the kernel sees to however the judge dies. It keeps input and output in
 * memory files and never in its own memory, because a child is charged the launcher's peak until it executes.
 */
#include "launcher.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <pthread.h>
#include <sched.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { CHUNK = 65536, ERRORS_HEAD = 32768, ERRORS_TAIL = 2048, PROGRAM_PERIOD_US = 4000, COMPILER_PERIOD_US = 25000 };
enum { MAX_WALL_STRETCH = 10, HEARTBEAT_US = 250000, QUARTERS = 4 };
enum { DOZE_AFTER_US = 60000, DOZE_PERIOD_US = 20000, DOZE_CPU_US = 30000, DOZE_CPU_PERCENT = 3, DOZE_GROWTH = 8 << 20 };
enum { READING_PERIOD_US = 50000, MANY_READS = 100 };

/* The exit status that tells the judge that this machine can have no sandbox, as opposed to a passing fault. */
enum { EXIT_UNSUPPORTED = 2 };

/* The numbers are read by SandboxRunner.java. */
enum stop { NONE, CPU, WALL, MEMORY, OUTPUT, TASKS, DISK, NOT_STARTED, JUDGE_GONE };
enum { DOZING = 100 };

/* The head of a reply. The kept output and errors follow. */
struct reply {
    int64_t stop, exit_status, signal, cpu_us, wall_us, peak_bytes, bytes_written, output_length, errors_length;
    int64_t stack_bytes[QUARTERS]; /* the main thread's, as last seen in each quarter of the CPU time limit */
    int64_t asleep_us, reads_past_end;
};

/* One sample of a run. */
struct moment {
    int64_t elapsed_us;
    struct usage usage;
    bool asleep;
};

struct run {
    const struct job *job;
    int input, output[2], errors[2], kept_output;
    pid_t launcher, pid;
    pthread_t drainer;
    bool draining;
    const char *failed_step; /* set by the child, which shares our memory until it executes */
    int failed_errno;
    struct moment last, dozed; /* dozed.asleep says whether it dozes */
    bool overdue;              /* it has passed the wall-clock limit, and is watched on only to learn why */
    struct reading reading;
    int64_t reading_cpu_us;
    struct reply reply;
    char kept_errors[ERRORS_HEAD + ERRORS_TAIL];
};

static char chunk[CHUNK];

static pid_t running_group;

static _Noreturn void die(const char *what) {
    perror(what);
    if (running_group) kill(-running_group, SIGKILL);
    exit(1);
}

static int64_t now_us(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return time.tv_sec * INT64_C(1000000) + time.tv_nsec / 1000;
}

static bool write_all(int fd, const void *data, size_t length) {
    for (ssize_t done; length > 0; data = (const char *)data + done, length -= (size_t)done) {
        if ((done = write(fd, data, length)) <= 0) return false;
    }
    return true;
}

static bool read_all(int fd, void *data, size_t length) {
    for (ssize_t done; length > 0; data = (char *)data + done, length -= (size_t)done) {
        if ((done = read(fd, data, length)) <= 0) return false;
    }
    return true;
}

static bool copy(int from, int to, int64_t length) {
    for (; length > 0; length -= CHUNK) {
        size_t part = length < CHUNK ? (size_t)length : CHUNK;
        if (!read_all(from, chunk, part) || !write_all(to, chunk, part)) return false;
    }
    return true;
}

static char **strings_tagged(char tag, char *strings, int64_t length) {
    size_t count = 0;
    for (char *at = strings; at < strings + length; at += strlen(at) + 1) count += *at == tag;
    char **list = calloc(count + 1, sizeof *list), **next = list;
    if (!list) die("calloc");
    for (char *at = strings; at < strings + length; at += strlen(at) + 1) {
        if (*at == tag) *next++ = at + 1;
    }
    return list;
}

static char *string_tagged(char tag, char *strings, int64_t length) {
    char **list = strings_tagged(tag, strings, length), *first = list[0];
    free(list);
    return first;
}

/* Puts a pipe that another launcher keeps in the place of a standard stream. */
static bool connect_pipe(const char *path, int mode, int stream) {
    if (!path) return true;
    int fd = open(path, mode | O_CLOEXEC);
    return fd >= 0 && dup2(fd, stream) == stream;
}

static int child_main(void *argument) {
    struct run *run = argument;
    sigset_t none;
    sigemptyset(&none);
    const char *failed = NULL;
    run->failed_step = "killed-early"; /* as by a filter that the judge itself runs under */
    if (!run->job->compiler) stop_at_next_exec();
    if (setpgid(0, 0) || prctl(PR_SET_PDEATHSIG, SIGKILL) || getppid() != run->launcher) {
        failed = "process group";
    } else if (dup2(run->input, 0) < 0 || dup2(run->output[1], 1) < 0 || dup2(run->errors[1], 2) < 0) {
        failed = "dup2";
    } else if (!connect_pipe(run->job->input_pipe, O_RDONLY, 0) || !connect_pipe(run->job->output_pipe, O_WRONLY, 1)) {
        failed = "pipe";
    } else if (chdir(run->job->folder)) {
        failed = run->job->folder;
    } else if (!(failed = confine(run->job))) {
        sigprocmask(SIG_SETMASK, &none, NULL);
        run->failed_step = NULL;
        execve(run->job->arguments[0], run->job->arguments, run->job->environment);
        failed = run->job->arguments[0];
    }
    run->failed_errno = errno;
    run->failed_step = failed;
    _exit(127);
}

/* Each of these reads once, and says whether the pipe is still open. A program can empty it after poll() has spoken. */
static bool take_output(struct run *run) {
    ssize_t length = read(run->output[0], chunk, CHUNK);
    if (length <= 0) return length < 0 && errno == EAGAIN;
    int64_t room = run->job->limits.output_bytes - run->reply.output_length, kept = length < room ? length : room;
    if (!write_all(run->kept_output, chunk, (size_t)kept)) die("keeping output");
    run->reply.output_length += kept;
    run->reply.bytes_written += length;
    return true;
}

/* The start is for the report; the end is where a runtime says that it ran out of memory. */
static bool take_errors(struct run *run) {
    ssize_t length = read(run->errors[0], chunk, CHUNK);
    if (length <= 0) return length < 0 && errno == EAGAIN;
    ssize_t room = (ssize_t)sizeof run->kept_errors - run->reply.errors_length, fits = length < room ? length : room;
    memcpy(run->kept_errors + run->reply.errors_length, chunk, (size_t)fits);
    run->reply.errors_length += fits;
    size_t newer = length - fits < ERRORS_TAIL ? (size_t)(length - fits) : ERRORS_TAIL;
    if (newer > 0) {
        char *tail = run->kept_errors + ERRORS_HEAD;
        memmove(tail, tail + newer, ERRORS_TAIL - newer);
        memcpy(tail + ERRORS_TAIL - newer, chunk + length - newer, newer);
    }
    return true;
}

/* The second thread's work. It ends when the pipes close, which they do at the latest when the group is killed. */
static void *drain(void *argument) {
    struct run *run = argument;
    struct pollfd fds[] = {{run->output[0], POLLIN, 0}, {run->errors[0], POLLIN, 0}};
    while (fds[0].fd >= 0 || fds[1].fd >= 0) {
        if (poll(fds, 2, -1) < 0) continue;
        if (fds[0].revents && !take_output(run)) fds[0].fd = -1;
        if (fds[1].revents && !take_errors(run)) fds[1].fd = -1;
        if (run->reply.bytes_written > run->job->limits.output_bytes) kill(-run->pid, SIGKILL);
    }
    return NULL;
}

static void note_stack(struct run *run, struct usage usage) {
    for (int quarter = 1; quarter <= QUARTERS; quarter++) {
        if (quarter == QUARTERS || usage.cpu_us * QUARTERS <= run->job->limits.cpu_us * quarter) {
            run->reply.stack_bytes[quarter - 1] = usage.stack_bytes;
        }
    }
}

/* A program whose output we have not taken yet may be waiting for us. */
static bool has_unread_output(struct run *run) {
    struct pollfd fds[] = {{run->output[0], POLLIN, 0}, {run->errors[0], POLLIN, 0}};
    return poll(fds, 2, 0) < 0 || ((fds[0].revents | fds[1].revents) & POLLIN);
}

/* A compiler waits for its children, and either side of a dialogue for the other, so their sleep is not counted. */
static void note_sleep(struct run *run, struct usage usage, int64_t elapsed_us) {
    int64_t passed_us = elapsed_us - run->last.elapsed_us, worked_us = usage.cpu_us - run->last.usage.cpu_us;
    bool asleep = !run->job->compiler && !run->job->input_pipe && worked_us * 10 < passed_us && !has_unread_output(run)
            && all_threads_sleep(run->pid);
    if (asleep && run->last.asleep) run->reply.asleep_us += passed_us - worked_us;
    run->last = (struct moment){elapsed_us, usage, asleep};
    if (run->job->limits.may_doze && !run->dozed.asleep && run->reply.asleep_us > DOZE_AFTER_US) run->dozed = run->last;
}

static bool has_woken(const struct run *run) {
    const struct moment *then = &run->dozed, *now = &run->last;
    int64_t allowed_us = DOZE_CPU_US + (now->elapsed_us - then->elapsed_us) * DOZE_CPU_PERCENT / 100;
    return then->asleep
            && (now->usage.cpu_us - then->usage.cpu_us > allowed_us || now->usage.memory_bytes - then->usage.memory_bytes > DOZE_GROWTH);
}

/* Whether, in its latest stretch of CPU time, it asked again and again for input that had ended. */
static void note_reading(struct run *run, struct usage usage) {
    if (run->job->compiler || run->job->input_pipe || usage.cpu_us - run->reading_cpu_us < READING_PERIOD_US) return;
    struct reading now = sample_reading(run->pid);
    if (now.calls == 0) return;
    run->reply.reads_past_end = now.calls - run->reading.calls >= MANY_READS && now.bytes == run->reading.bytes;
    run->reading = now;
    run->reading_cpu_us = usage.cpu_us;
}

static enum stop limit_passed(struct run *run, int64_t elapsed_us) {
    const struct request *limits = &run->job->limits;
    struct usage usage = sample_usage(run->job, run->pid);
    if (usage.memory_bytes > run->reply.peak_bytes) run->reply.peak_bytes = usage.memory_bytes;
    note_stack(run, usage);
    note_sleep(run, usage, elapsed_us);
    note_reading(run, usage);
    if (usage.memory_bytes > limits->memory_bytes) return MEMORY;
    if (usage.tasks > limits->tasks) return TASKS;
    if (usage.disk_bytes > limits->disk_bytes) return DISK;
    if (usage.cpu_us > limits->cpu_us) return CPU;
    if (run->reply.asleep_us > limits->sleep_us || has_woken(run)) return WALL;
    if (elapsed_us <= limits->wall_us) return NONE;
    /* Waiting for a core on a busy machine is not the program's doing. */
    if (elapsed_us > MAX_WALL_STRETCH * limits->wall_us) return WALL;
    int64_t own_us = elapsed_us - queued_us(run->pid);
    run->overdue |= own_us > limits->wall_us;
    /* If its sleep alone comes to pass the limit, no quieter machine could help it, and the judge need not try one. */
    return own_us - run->reply.asleep_us > limits->wall_us ? WALL : NONE;
}

/* Resumes a child that has stopped at its exec. Leaves one that has ended unreaped, so that its id still names its group. */
static bool has_ended(pid_t pid) {
    siginfo_t info = {0};
    if (waitid(P_PID, (id_t)pid, &info, WEXITED | WNOHANG | WNOWAIT) || info.si_pid != pid) return false;
    if (info.si_code == CLD_TRAPPED) fix_random_bytes_and_resume(pid, info.si_status);
    return info.si_code != CLD_TRAPPED;
}

/*
 * The program's id, negated so that it is not taken for a reply, and for one that dozes the most memory that it may
 * come to hold. A beat is skipped if a suspended judge's pipe is full.
 */
static void send_heartbeat(const struct run *run) {
    struct pollfd judge = {1, POLLOUT, 0};
    int64_t beat[] = {-run->pid, DOZING, run->dozed.usage.memory_bytes + DOZE_GROWTH};
    if (poll(&judge, 1, 0) == 1) write_all(1, beat, run->dozed.asleep ? sizeof beat : sizeof *beat);
}

static enum stop watch(struct run *run, int signals, int64_t start) {
    struct pollfd fds[] = {{0, POLLIN, 0}, {signals, POLLIN, 0}};
    int64_t period = run->job->compiler ? COMPILER_PERIOD_US : PROGRAM_PERIOD_US, next_sample = start + period;
    int64_t next_heartbeat = next_sample;
    for (;;) {
        int64_t wait_us = next_sample - now_us();
        if (poll(fds, 2, wait_us > 0 ? (int)((wait_us + 999) / 1000) : 0) < 0 && errno != EINTR) return JUDGE_GONE;
        if (fds[0].revents) return JUDGE_GONE;
        if (fds[1].revents) {
            struct signalfd_siginfo info;
            if (read_all(signals, &info, sizeof info) && info.ssi_signo != SIGCHLD) return JUDGE_GONE;
            if (has_ended(run->pid)) return NONE;
        }
        if (now_us() >= next_sample) {
            if (!run->draining && (errno = pthread_create(&run->drainer, NULL, drain, run))) die("pthread_create");
            run->draining = true;
            bool dozed = run->dozed.asleep;
            enum stop stop = limit_passed(run, now_us() - start);
            if (stop != NONE) return stop;
            next_sample = now_us() + (run->dozed.asleep && run->last.asleep ? DOZE_PERIOD_US : period);
            if (run->dozed.asleep != dozed) next_heartbeat = 0;
        }
        if (now_us() >= next_heartbeat) {
            send_heartbeat(run);
            next_heartbeat = now_us() + HEARTBEAT_US;
        }
    }
}

static void execute(struct run *run, int signals) {
    static _Alignas(16) char child_stack[1 << 17];
    struct reply *reply = &run->reply;
    if (pipe2(run->output, O_CLOEXEC) || pipe2(run->errors, O_CLOEXEC)) die("pipe");
    if (fcntl(run->output[0], F_SETFL, O_NONBLOCK) || fcntl(run->errors[0], F_SETFL, O_NONBLOCK)) die("fcntl");
    int64_t start = now_us();
    run->pid = clone(child_main, child_stack + sizeof child_stack, CLONE_VM | CLONE_VFORK | SIGCHLD, run);
    if (run->pid < 0) die("clone");
    running_group = run->pid;
    close(run->output[1]);
    close(run->errors[1]);
    reply->stop = run->failed_step ? NOT_STARTED : watch(run, signals, start);
    reply->wall_us = now_us() - start;

    /* These waits end, because nothing can block SIGKILL or leave the group. */
    kill(-run->pid, SIGKILL);
    if (run->draining) pthread_join(run->drainer, NULL);
    else drain(run);
    running_group = 0;
    int status;
    struct rusage usage;
    if (wait4(run->pid, &status, 0, &usage) < 0) die("wait4");
    while (wait(NULL) > 0) {} /* As the subreaper we inherit a compiler's orphans. */
    if (reply->stop == JUDGE_GONE) exit(0);
    if (run->overdue) reply->stop = WALL;
    close(run->output[0]);
    close(run->errors[0]);

    reply->exit_status = WIFEXITED(status) ? WEXITSTATUS(status) : 0;
    reply->signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
    reply->cpu_us = (usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) * INT64_C(1000000) + usage.ru_utime.tv_usec + usage.ru_stime.tv_usec;
    if (usage.ru_maxrss * INT64_C(1024) > reply->peak_bytes) reply->peak_bytes = usage.ru_maxrss * INT64_C(1024);
    if (reply->stop == NONE && reply->bytes_written > run->job->limits.output_bytes) reply->stop = OUTPUT;
    /* The judge reads a helper's files, so what it wrote after the last sample counts too. */
    if (reply->stop == NONE && run->job->helper && written_bytes(run->job) > run->job->limits.disk_bytes) reply->stop = DISK;
    if (run->failed_step) {
        snprintf(run->kept_errors, ERRORS_HEAD, "%s: %s", run->failed_step, strerror(run->failed_errno));
        reply->errors_length = (int64_t)strlen(run->kept_errors);
    }
}

/* Serves one request, and says whether the judge is still there. */
static bool serve(int signals) {
    struct job job = {0};
    if (!read_all(0, &job.limits, sizeof job.limits)) return false;
    int64_t length = job.limits.strings_length;
    char *strings = malloc((size_t)length);
    if (!strings || !read_all(0, strings, (size_t)length)) return false;
    job.compiler = strings[0] == 'w';
    job.helper = strings[0] == 'h';
    job.beside_others = strings[0] == 'd';
    job.folder = strings + 1;
    job.arguments = strings_tagged('a', strings, length);
    job.environment = strings_tagged('e', strings, length);
    job.readable = strings_tagged('r', strings, length);
    job.executable = strings_tagged('x', strings, length);
    job.input_pipe = string_tagged('i', strings, length);
    job.output_pipe = string_tagged('o', strings, length);
    job.writable = strings_tagged('f', strings, length);

    struct run run = {.job = &job, .launcher = getpid()};
    run.input = memfd_create("input", MFD_CLOEXEC | MFD_ALLOW_SEALING);
    run.kept_output = memfd_create("output", MFD_CLOEXEC);
    if (run.input < 0 || run.kept_output < 0) die("memfd_create");
    if (!copy(0, run.input, job.limits.input_length)) return false;
    if (fcntl(run.input, F_ADD_SEALS, F_SEAL_WRITE | F_SEAL_GROW | F_SEAL_SHRINK) || lseek(run.input, 0, SEEK_SET)) die("sealing input");

    /* The whole reply is put together around the output, so that a short one wakes the judge only once. */
    if (lseek(run.kept_output, sizeof run.reply, SEEK_SET) < 0) die("lseek");
    execute(&run, signals);

    bool replied = write_all(run.kept_output, run.kept_errors, (size_t)run.reply.errors_length)
            && pwrite(run.kept_output, &run.reply, sizeof run.reply, 0) == sizeof run.reply
            && lseek(run.kept_output, 0, SEEK_SET) == 0
            && copy(run.kept_output, 1, (int64_t)sizeof run.reply + run.reply.output_length + run.reply.errors_length);
    close(run.input);
    close(run.kept_output);
    free(job.arguments);
    free(job.environment);
    free(job.readable);
    free(job.executable);
    free(job.writable);
    free(strings);
    return replied;
}

/* Tells the judge the descriptors of two new pipes' reading ends, and keeps those open for as long as the judge wants. */
static int keep_pipes(void) {
    for (int made = 0; made < 2; made++) {
        int ends[2];
        if (pipe(ends) || close(ends[1])) die("pipe");
        unsigned char descriptor = (unsigned char)ends[0];
        if (!write_all(1, &descriptor, 1)) return 0;
    }
    return read_all(0, chunk, 1);
}

int main(int count, char **arguments) {
    for (int number = 1; number < NSIG; number++) signal(number, SIG_DFL); /* Ignored signals survive exec. */
    sigset_t watched;
    sigemptyset(&watched);
    const int numbers[] = {SIGCHLD, SIGTERM, SIGINT, SIGHUP, SIGPIPE};
    for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++) sigaddset(&watched, numbers[i]);
    int signals = signalfd(-1, &watched, SFD_CLOEXEC | SFD_NONBLOCK);
    if (signals < 0 || sigprocmask(SIG_SETMASK, &watched, NULL)) die("signalfd");
    setsid(); /* It fails only for a group leader, which the judge's signals do not reach either. */
    if (prctl(PR_SET_CHILD_SUBREAPER, 1)) die("subreaper");

    int abi;
    const char *failed = prepare_confinement(&abi);
    if (failed) {
        perror(failed);
        return EXIT_UNSUPPORTED;
    }
    /* Only now, since /proc hides the descriptors of a process that has more capabilities than the one that asks. */
    if (count > 1 && !strcmp(arguments[1], "pipes")) return keep_pipes();
    fix_addresses();
    int64_t greeting = abi;
    if (!write_all(1, &greeting, sizeof greeting)) return 0;
    while (serve(signals)) {}
    return 0;
}
