/* Privileges, resource limits and Landlock: what a child may touch. */
#include "launcher.h"

#include <errno.h>
#include <fcntl.h>
#include <linux/capability.h>
#include <linux/seccomp.h>
#include <linux/securebits.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

/* Landlock's numbers are given here, because a distribution's headers are often older than its kernel. */
enum { CREATE_RULESET = 444, ADD_RULE = 445, RESTRICT_SELF = 446, ASK_VERSION = 1, PATH_BENEATH = 1 };
enum {
    EXECUTE = 1 << 0,
    WRITE_FILE = 1 << 1,
    READ_FILE = 1 << 2,
    READ_DIR = 1 << 3,
    REMOVE_DIR = 1 << 4,
    REMOVE_FILE = 1 << 5,
    MAKE_DIR = 1 << 7,
    MAKE_REG = 1 << 8,
    REFER = 1 << 13,
    TRUNCATE = 1 << 14,
    READ = READ_FILE | READ_DIR,
    ON_FILES = EXECUTE | WRITE_FILE | READ_FILE | TRUNCATE,
    /* A helper can neither delete a file nor make a folder, so all that it writes stays where it is measured. */
    NEW_FILES = READ | WRITE_FILE | MAKE_REG | TRUNCATE,
    SCRATCH = READ | WRITE_FILE | REMOVE_DIR | REMOVE_FILE | MAKE_DIR | MAKE_REG | REFER | TRUNCATE
};
enum { FILES, NETWORK, SCOPES, KINDS };

struct __attribute__((packed)) path_beneath {
    uint64_t rights;
    int32_t fd;
};

/* Every right that this kernel knows; whatever is not granted among them is refused. */
static uint64_t handled[KINDS];

/* Asks bit by bit, so that rights newer than this file are refused too. */
static void learn_rights(void) {
    for (int kind = 0; kind < KINDS; kind++) {
        for (uint64_t right = 1; right; right <<= 1) {
            handled[kind] |= right;
            int ruleset = (int)syscall(CREATE_RULESET, handled, sizeof handled, 0);
            if (ruleset < 0) {
                handled[kind] &= ~right;
                break;
            }
            close(ruleset);
        }
    }
}

const char *prepare_confinement(int *landlock_abi) {
    *landlock_abi = (int)syscall(CREATE_RULESET, NULL, 0, ASK_VERSION);
    if (*landlock_abi < 1) return "no-landlock";
    learn_rights();
    if ((handled[FILES] & (REFER - 1)) != REFER - 1) return "landlock-rights";
    if (access("/proc/self/status", R_OK)) return "no-procfs";
    if (prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0)) return "no-new-privs";
    if (prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, NULL) == 0 || errno != EFAULT) return "no-seccomp";
    /* A huge page stays allocated while any part of it is mapped, but the resident size counts only that part. */
    prctl(PR_SET_THP_DISABLE, 1, 0, 0, 0);
    /* Root's exec would count as a gain of privileges, which turns random addresses back on. Others need not ask. */
    prctl(PR_SET_SECUREBITS, SECBIT_NOROOT | SECBIT_NOROOT_LOCKED, 0, 0, 0);
    /* With no-new-privs, not even root gets these back by executing a program. */
    struct __user_cap_header_struct header = {_LINUX_CAPABILITY_VERSION_3, 0};
    struct __user_cap_data_struct none[2] = {{0}};
    return syscall(SYS_capset, &header, none) ? "capabilities" : NULL;
}

/* A path that cannot be opened is left out, which only grants less. */
static bool grant(int ruleset, const char *path, uint64_t rights) {
    struct stat status;
    struct path_beneath rule = {rights & handled[FILES], open(path, O_PATH | O_CLOEXEC)};
    if (rule.fd < 0) return true;
    if (fstat(rule.fd, &status) || !S_ISDIR(status.st_mode)) rule.rights &= ON_FILES;
    bool added = syscall(ADD_RULE, ruleset, PATH_BENEATH, &rule, 0) == 0;
    close(rule.fd);
    return added;
}

static bool restrict_files(const struct job *job) {
    int ruleset = (int)syscall(CREATE_RULESET, handled, sizeof handled, 0);
    bool granted = ruleset >= 0 && grant(ruleset, "/proc/self", READ)
            && grant(ruleset, "/dev/null", READ_FILE | WRITE_FILE | TRUNCATE)
            && grant(ruleset, job->folder, job->compiler ? SCRATCH : job->helper ? NEW_FILES : READ);
    for (char **path = job->writable; granted && *path; path++) granted = grant(ruleset, *path, WRITE_FILE | TRUNCATE);
    for (char **path = job->readable; granted && *path; path++) granted = grant(ruleset, *path, READ);
    for (char **path = job->executable; granted && *path; path++) granted = grant(ruleset, *path, READ | EXECUTE);
    return granted && syscall(RESTRICT_SELF, ruleset, 0) == 0;
}

/* Goes as far as the user's own hard limit lets it. A program may raise its stack, which counts as memory anyway. */
static bool limit(int resource, int64_t value) {
    struct rlimit now;
    if (getrlimit(resource, &now)) return false;
    now.rlim_cur = (rlim_t)value < now.rlim_max ? (rlim_t)value : now.rlim_max;
    if (resource != RLIMIT_STACK) now.rlim_max = now.rlim_cur;
    return setrlimit(resource, &now) == 0;
}

const char *confine(const struct job *job) {
    const int64_t mib = 1 << 20;
    /* A program's stack may pass the memory limit a little, so that endless recursion is always seen as that. */
    int64_t stack = job->compiler ? 64 * mib : job->limits.memory_bytes + 16 * mib;
    /* Descriptors hold kernel memory, which the resident size does not show. */
    /* A core size of 1, unlike 0, also stops a dump that the system pipes to a crash reporter. */
    bool limited = limit(RLIMIT_STACK, stack) && limit(RLIMIT_CORE, 1) && limit(RLIMIT_NOFILE, job->compiler ? 256 : 64)
            && limit(RLIMIT_FSIZE, job->limits.disk_bytes) && limit(RLIMIT_CPU, job->limits.cpu_us / 1000000 + 2);
    /* So do timers and queued signals. Their limit is on the user's total, so only a program that runs alone gets any. */
    if (!job->compiler && !job->helper) limited = limited && limit(RLIMIT_SIGPENDING, job->beside_others ? 0 : 4096);
    if (!limited) return "setrlimit";
    if (!restrict_files(job)) return "Landlock";
    return filter_system_calls(job);
}
