/*
 * The seccomp allow-list. It closes what Landlock leaves open: metadata, sockets, signals and new processes.
 * A refused call gets an error and not a kill, because runtimes probe and students leave system("pause") in.
 */
#include "launcher.h"

#include <errno.h>
#include <fcntl.h>
#include <linux/audit.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sched.h>
#include <stddef.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <sys/sysinfo.h>
#include <unistd.h>

#if defined(__x86_64__) && !defined(__ILP32__)
#define ARCHITECTURE AUDIT_ARCH_X86_64
#define RSEQ 334
#define ON_X86(...) __VA_ARGS__,
#elif defined(__aarch64__) && !defined(__AARCH64EB__)
#define ARCHITECTURE AUDIT_ARCH_AARCH64
#define RSEQ 293
#define ON_X86(...)
#else
#error the sandbox supports only x86-64 and AArch64
#endif

/* From 424 on, calls have one number on every architecture, and libc falls back from them on ENOSYS. */
enum { FIRST_NEW_CALL = 424, CLOSE_RANGE = 436, FACCESSAT2 = 439, EPOLL_PWAIT2 = 441, CALL_NUMBERS = 512 };

#define N(name) __NR_##name
#define LIST(...) (const uint32_t[]){__VA_ARGS__}, sizeof((const uint32_t[]){__VA_ARGS__}) / sizeof(uint32_t)
#define ALLOW SECCOMP_RET_ALLOW
#define FAIL(error) (SECCOMP_RET_ERRNO | (error))

#define FOR_EVERYONE                                                                                                   \
    ON_X86(N(stat), N(lstat), N(access), N(readlink), N(getdents), N(pipe), N(dup2), N(pause), N(alarm), N(time),      \
           N(getpgrp), N(arch_prctl), N(epoll_create), N(epoll_wait), N(eventfd))                                      \
    N(read), N(write), N(readv), N(writev), N(pread64), N(pwrite64), N(preadv), N(lseek), N(close), N(fstat),          \
    N(newfstatat), N(statx), N(fstatfs), N(faccessat), FACCESSAT2, N(readlinkat), N(getdents64), N(getcwd), N(chdir),  \
    N(fchdir), N(fadvise64), N(umask), N(dup), N(dup3), N(pipe2), N(epoll_create1), N(epoll_ctl), N(epoll_pwait),      \
    EPOLL_PWAIT2, N(eventfd2), N(brk), N(munmap), N(mremap), N(mprotect), N(madvise), N(mincore), N(msync),            \
    N(membarrier), N(futex), N(set_tid_address), N(set_robust_list), RSEQ, N(sched_yield), N(sched_get_priority_min),  \
    N(sched_get_priority_max), N(getcpu), N(nanosleep), N(gettimeofday), N(times), N(getitimer), N(setitimer),         \
    N(timer_settime), N(timer_gettime), N(timer_delete), N(rt_sigaction), N(rt_sigprocmask), N(rt_sigreturn),          \
    N(rt_sigpending), N(rt_sigsuspend), N(rt_sigtimedwait), N(sigaltstack), N(restart_syscall), N(getpid),             \
    N(getppid), N(gettid), N(getuid), N(geteuid), N(getgid), N(getegid), N(getgroups), N(getresuid), N(getresgid),     \
    N(getrlimit), N(getrusage), N(sysinfo), N(uname), N(getrandom), N(wait4), N(waitid), N(execve), N(exit),           \
    N(exit_group)

/* Landlock keeps the paths of these inside the scratch folder. */
#define FOR_COMPILERS                                                                                                  \
    ON_X86(N(fork), N(vfork), N(creat), N(mkdir), N(rmdir), N(unlink), N(rename), N(link), N(poll), N(select))         \
    N(ppoll), N(pselect6),                                                                                             \
    N(mkdirat), N(unlinkat), N(renameat), N(renameat2), N(linkat), N(ftruncate), N(fsync), N(fdatasync), N(flock),     \
    N(pwritev), N(sendfile), N(copy_file_range), N(statfs), N(recvfrom)

#define FOR_HELPERS ON_X86(N(creat)) N(ftruncate), N(fsync), N(fdatasync), N(pwritev)

static struct sock_filter code[1024];
static unsigned short length;

static void emit(uint16_t operation, uint32_t operand, size_t if_true, size_t if_false) {
    code[length++] = (struct sock_filter){operation, (uint8_t)if_true, (uint8_t)if_false, operand};
}

static void load(size_t offset) { emit(BPF_LD | BPF_W | BPF_ABS, (uint32_t)offset, 0, 0); }
static void load_low(int argument) { load(offsetof(struct seccomp_data, args) + 8 * (size_t)argument); }
static void load_high(int argument) { load(offsetof(struct seccomp_data, args) + 8 * (size_t)argument + 4); }
static void keep_bits(uint32_t mask) { emit(BPF_ALU | BPF_AND | BPF_K, mask, 0, 0); }
static void answer(uint32_t action) { emit(BPF_RET | BPF_K, action, 0, 0); }

static void answer_if(uint16_t comparison, uint32_t operand, uint32_t action) {
    emit(BPF_JMP | comparison | BPF_K, operand, 0, 1);
    answer(action);
}

static void answer_if_among(const uint32_t *values, size_t count, uint32_t action) {
    for (size_t i = 0; i < count; i++) emit(BPF_JMP | BPF_JEQ | BPF_K, values[i], count - 1 - i, i == count - 1);
    answer(action);
}

/* Compares with edges[from] to edges[to - 1]. Past an odd number of edges it goes to `hit`, else to what follows that. */
static void search(const uint32_t *edges, size_t from, size_t to, size_t hit) {
    if (from == to) return;
    size_t middle = (from + to) / 2, next = (size_t)length + 1;
    size_t below = from < middle ? next : hit + (from % 2 == 0);
    size_t above = middle + 1 < to ? next + (middle - from) : hit + (to % 2 == 0);
    emit(BPF_JMP | BPF_JGE | BPF_K, edges[middle], above - next, below - next);
    search(edges, from, middle, hit);
    search(edges, middle + 1, to, hit);
}

/* By binary search, because the kernel tries a new filter on every call's number, which a long list makes slow. */
static void allow_calls(const uint32_t *calls, size_t count) {
    bool listed[CALL_NUMBERS] = {0};
    for (size_t i = 0; i < count; i++) listed[calls[i]] = true;
    uint32_t edges[CALL_NUMBERS];
    size_t found = 0;
    for (uint32_t call = 0; call < CALL_NUMBERS; call++) {
        if (listed[call] != (found % 2 == 1)) edges[found++] = call;
    }
    search(edges, 0, found, length + found);
    answer(ALLOW);
}

/* What lies between begin() and end() applies to these calls alone, and must end in an answer. */
static size_t begin(const uint32_t *calls, size_t count) {
    for (size_t i = 0; i < count; i++) emit(BPF_JMP | BPF_JEQ | BPF_K, calls[i], count - 1 - i, 0);
    return (size_t)length - 1;
}

static void end(size_t begun, uint32_t otherwise) {
    answer(otherwise);
    code[begun].jf = (uint8_t)(length - begun - 1);
}

static void allow_when(const uint32_t *calls, size_t count, int argument, uint32_t mask, const uint32_t *values, size_t choices, int error) {
    size_t block = begin(calls, count);
    load_low(argument);
    keep_bits(mask);
    answer_if_among(values, choices, ALLOW);
    end(block, FAIL((uint32_t)error));
}

/* Before ABI 3 Landlock does not see truncation, and O_TRUNC empties even a file that is opened only for reading. */
static void filter_open(uint32_t call, int flags_argument, bool compiler) {
    uint32_t nameless = compiler ? 0 : O_TMPFILE & ~O_DIRECTORY; /* Such a file would not count in a folder's size. */
    allow_when(LIST(call), flags_argument, O_ACCMODE | O_TRUNC | nameless, LIST(O_RDONLY, O_WRONLY, O_RDWR, O_WRONLY | O_TRUNC, O_RDWR | O_TRUNC), EACCES);
}

static void filter_mmap(void) {
    struct sysinfo machine;
    uint64_t refused = sysinfo(&machine) ? UINT64_MAX : (uint64_t)(machine.totalram + machine.totalswap) * machine.mem_unit;
    size_t block = begin(LIST(N(mmap)));
    load_low(3);
    answer_if(BPF_JSET, MAP_HUGETLB, FAIL(ENOMEM)); /* The resident size does not count these. */
    /* Shared anonymous pages can be unmapped and kept, which would hide them from the resident size. */
    keep_bits(MAP_SHARED | MAP_ANONYMOUS | MAP_NORESERVE);
    answer_if_among(LIST(MAP_SHARED | MAP_ANONYMOUS, MAP_SHARED | MAP_ANONYMOUS | MAP_NORESERVE), FAIL(EPERM));
    answer_if(BPF_JSET, MAP_NORESERVE, ALLOW);
    load_low(2);
    keep_bits(PROT_WRITE);
    answer_if(BPF_JEQ, 0, ALLOW);
    /*
     * The kernel refuses more than the machine has, and the null pointer that follows would look like any other.
     * For a program that runs alone this is the only kill, so the judge reads SIGSYS as a refused allocation.
     */
    load_high(1);
    answer_if(BPF_JGT, (uint32_t)(refused >> 32), SECCOMP_RET_KILL_PROCESS);
    emit(BPF_JMP | BPF_JEQ | BPF_K, (uint32_t)(refused >> 32), 0, 3);
    load_low(1);
    answer_if(BPF_JGT, (uint32_t)refused, SECCOMP_RET_KILL_PROCESS);
    end(block, ALLOW);
}

/* A negative clock id names a process's CPU clock, or with bit 2 a thread's, which the kernel keeps to our own. */
static void filter_clocks(uint32_t self) {
    size_t block = begin(LIST(N(clock_gettime), N(clock_getres), N(clock_nanosleep), N(timer_create)));
    load_low(0);
    emit(BPF_JMP | BPF_JSET | BPF_K, 1u << 31, 1, 0);
    answer(ALLOW);
    answer_if(BPF_JSET, 4, ALLOW);
    keep_bits(~7u);
    answer_if_among(LIST(~0u << 3, ~self << 3), ALLOW);
    end(block, FAIL(EINVAL));
}

/* The core size must stay at 1: at 0 the kernel would start a piped crash handler, outside the sandbox. */
static void filter_resource_limits(uint32_t self) {
    size_t block = begin(LIST(N(setrlimit)));
    load_low(0);
    answer_if(BPF_JEQ, RLIMIT_CORE, FAIL(EPERM));
    end(block, ALLOW);

    block = begin(LIST(N(prlimit64)));
    load_low(0);
    emit(BPF_JMP | BPF_JEQ | BPF_K, 0, 2, 0);
    emit(BPF_JMP | BPF_JEQ | BPF_K, self, 1, 0);
    answer(FAIL(EPERM));
    load_low(1);
    emit(BPF_JMP | BPF_JEQ | BPF_K, RLIMIT_CORE, 1, 0);
    answer(ALLOW);
    load_high(2); /* With no new limit, the call only reads. */
    answer_if(BPF_JGT, 0, FAIL(EPERM));
    load_low(2);
    answer_if(BPF_JGT, 0, FAIL(EPERM));
    end(block, ALLOW);
}

/*
 * A thread that waits on a pipe or socket keeps it alive, and full, after its descriptor is closed. Each thread may
 * wait on one, so the limits on descriptors and threads bound that memory. A poll that does not wait keeps nothing.
 */
static void filter_waits(void) {
#ifdef __NR_poll
    size_t block = begin(LIST(N(poll)));
    load_low(2);
    answer_if(BPF_JEQ, 0, ALLOW);
    load_low(1);
    answer_if(BPF_JGT, 1, FAIL(EINVAL));
    end(block, ALLOW);
#endif
    allow_when(LIST(N(ppoll)), 1, ~0u, LIST(0, 1), EINVAL);
    allow_when(LIST(ON_X86(N(select)) N(pselect6)), 0, ~0u, LIST(0, 1), EINVAL);
}

/*
 * A timer, or a real-time signal such as pthread_cancel and Mono send, takes a place in a queue that all of the user's
 * processes share. The judge answers this kill by running the program again, alone. Other signals go on to the next rule.
 */
static void kill_for_queueing(void) {
    const uint32_t first_real_time_signal = 32;
    answer_if(BPF_JEQ, N(timer_create), SECCOMP_RET_KILL_PROCESS);
    const uint32_t calls[] = {N(kill), N(tkill), N(tgkill)};
    for (size_t i = 0; i < sizeof calls / sizeof *calls; i++) {
        emit(BPF_JMP | BPF_JEQ | BPF_K, calls[i], 0, 4);
        load_low(calls[i] == N(tgkill) ? 2 : 1);
        answer_if(BPF_JGE, first_real_time_signal, SECCOMP_RET_KILL_PROCESS);
        load(offsetof(struct seccomp_data, nr));
    }
}

/* Java's file channels and rustc need a connected pair. Like a pipe, it can reach nothing but its other end. */
static void filter_socket_pairs(bool compiler) {
    size_t block = begin(LIST(N(socketpair)));
    load_low(0); /* Another family would reach its own code in the kernel, and could have a module loaded. */
    emit(BPF_JMP | BPF_JEQ | BPF_K, AF_UNIX, 1, 0);
    answer(FAIL(EPERM));
    load_low(1);
    keep_bits(~(uint32_t)(SOCK_CLOEXEC | SOCK_NONBLOCK));
    answer_if_among(LIST(SOCK_STREAM, compiler ? SOCK_SEQPACKET : SOCK_STREAM), ALLOW);
    end(block, FAIL(EPERM));
}

const char *filter_system_calls(const struct job *job) {
    const bool compiler = job->compiler;
    const uint32_t all = ~0u, self = (uint32_t)getpid();
    const uint32_t escapes = CLONE_NEWNS | CLONE_NEWCGROUP | CLONE_NEWUTS | CLONE_NEWIPC | CLONE_NEWUSER | CLONE_NEWPID | CLONE_NEWNET | CLONE_PARENT;
    const uint32_t thread = CLONE_THREAD | CLONE_FILES, set_vma_name = 0x53564d41, close_on_exec = 1 << 2;
    /* These concern the calling thread's vector registers. Some JDKs for AArch64 crash if they fail. */
    const uint32_t sve_set_length = 50, sve_get_length = 51, sme_get_length = 64;
    length = 0;
    load(offsetof(struct seccomp_data, arch));
    emit(BPF_JMP | BPF_JEQ | BPF_K, ARCHITECTURE, 1, 0);
    answer(FAIL(ENOSYS));
    load(offsetof(struct seccomp_data, nr));

    allow_calls(LIST(FOR_EVERYONE));
    if (job->beside_others) kill_for_queueing();
    filter_mmap();
    filter_clocks(self);
    filter_open(N(openat), 2, compiler);
#ifdef __NR_open
    filter_open(N(open), 1, compiler);
#endif
    /* Threads must keep one descriptor table between them, since the limit on descriptors is for each table. */
    allow_when(LIST(N(clone)), 0, escapes | thread, LIST(thread, compiler ? 0 : thread), EPERM);
    allow_when(LIST(CLOSE_RANGE), 2, all, LIST(0, close_on_exec), EINVAL);
    filter_resource_limits(self);
    allow_when(LIST(N(kill), N(tkill), N(tgkill)), 0, all, LIST(self), EPERM);
    allow_when(LIST(N(getpgid), N(getsid)), 0, all, LIST(0, self), EPERM);
    /*
     * Mono reads and sets each new thread's priority, and aborts if it cannot. A filter cannot tell our threads from
     * other processes, so these calls report success without reaching the kernel. That reads as the default priority.
     */
    allow_when(LIST(N(sched_getparam), N(sched_getscheduler)), 0, all, LIST(0, self), 0);
    answer_if(BPF_JEQ, N(sched_setscheduler), FAIL(0));
    /* pthread_getattr_np asks this of each thread, and goes on only after ENOSYS. */
    allow_when(LIST(N(sched_getaffinity)), 0, all, LIST(0, self), ENOSYS);
    allow_when(LIST(N(ioctl)), 1, all, LIST(FIONREAD, FIONBIO, FIOCLEX, FIONCLEX), ENOTTY);
    allow_when(LIST(N(prctl)), 0, all, LIST(PR_SET_NAME, PR_GET_NAME, set_vma_name, sve_set_length, sve_get_length, sme_get_length), EPERM);
    filter_socket_pairs(compiler);
    if (compiler) {
        answer_if_among(LIST(FOR_COMPILERS), ALLOW);
        allow_when(LIST(N(fcntl)), 1, all, LIST(F_DUPFD, F_DUPFD_CLOEXEC, F_GETFD, F_SETFD, F_GETFL, F_SETFL, F_GETLK, F_SETLK, F_SETLKW), EPERM);
        /* These do nothing but report success, as some linkers insist. The judge sets the execute bit afterwards. */
        answer_if_among(LIST(ON_X86(N(chmod)) N(fchmod), N(fchmodat), N(utimensat)), FAIL(0));
        answer_if(BPF_JEQ, N(fallocate), FAIL(EOPNOTSUPP));
    } else {
        if (job->helper || *job->writable) answer_if_among(LIST(FOR_HELPERS), ALLOW);
        filter_waits();
        allow_when(LIST(N(fcntl)), 1, all, LIST(F_DUPFD, F_DUPFD_CLOEXEC, F_GETFD, F_SETFD, F_GETFL, F_SETFL), EPERM);
    }
    /* This takes in clone3 and openat2, whose flags a filter cannot see, and every call with the x32 bit. */
    answer_if(BPF_JGE, FIRST_NEW_CALL, FAIL(ENOSYS));
    answer(FAIL(EPERM));

    struct sock_fprog program = {length, code};
    /* Older kernels would slow a filtered program with a speculation barrier, and so change its measured time. */
    return syscall(N(seccomp), SECCOMP_SET_MODE_FILTER, SECCOMP_FILTER_FLAG_SPEC_ALLOW, &program) ? "seccomp" : NULL;
}
