/*
 * Makes what a program finds in uninitialised memory the same on every run, so that its verdict is too.
 * A container or a security module may refuse either step. The program then runs all the same.
 */
#include "launcher.h"

#include <elf.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <sys/personality.h>
#include <sys/ptrace.h>
#include <unistd.h>

/* Children inherit this. */
void fix_addresses(void) { personality((unsigned long)personality(0xffffffff) | ADDR_NO_RANDOMIZE); }

void stop_at_next_exec(void) { ptrace(PTRACE_TRACEME, 0, NULL, NULL); }

/*
 * The kernel gives each program 16 random bytes. libc makes its stack protector from them, and leaves copies of that
 * all over the stack. They are replaced here before the program's first instruction, and then the tracing ends.
 */
void fix_random_bytes_and_resume(pid_t pid, int stop_signal) {
    char path[32];
    Elf64_auxv_t vector[64];
    snprintf(path, sizeof path, "/proc/%d/auxv", pid);
    int fd = stop_signal == SIGTRAP ? open(path, O_RDONLY | O_CLOEXEC) : -1;
    ssize_t length = fd < 0 ? 0 : read(fd, vector, sizeof vector);
    if (fd >= 0) close(fd);
    for (ssize_t i = 0; i < length / (ssize_t)sizeof *vector; i++) {
        if (vector[i].a_type != AT_RANDOM) continue;
        for (int word = 0; word < 2; word++) {
            ptrace(PTRACE_POKEDATA, pid, (uint64_t *)vector[i].a_un.a_val + word, (void *)0x9e3779b97f4a7c15);
        }
    }
    /* Any other signal comes from an exec that failed half way, and must still end the child. */
    ptrace(PTRACE_DETACH, pid, NULL, (void *)(intptr_t)(stop_signal == SIGTRAP ? 0 : stop_signal));
}
