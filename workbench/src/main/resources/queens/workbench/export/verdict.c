/* Added by queens: this judge reads the verdict from the first words on standard error, and the program below gives
   it in its exit status. Its own messages wait in a pipe until those words are out. No header is included, since
   one could clash with its names. */
int queens_dup(int) __asm__("dup");
int queens_dup2(int, int) __asm__("dup2");
int queens_pipe2(int *, int) __asm__("pipe2");
long queens_read(int, void *, unsigned long) __asm__("read");
long queens_write(int, const void *, unsigned long) __asm__("write");
int queens_on_exit(void (*)(int, void *), void *) __asm__("on_exit");
void (*queens_signal(int, void (*)(int)))(int) __asm__("signal");
static int queens_stderr, queens_messages[2];

static void queens_say_verdict(int status, void *unused) {
    char said[1000] = "";
    long length = queens_read(queens_messages[0], said, sizeof said - 1);
    int has_words = !__builtin_strncmp(said, "ok ", 3) || !__builtin_strncmp(said, "wrong answer ", 13)
        || !__builtin_strncmp(said, "wrong output format ", 20) || !__builtin_strncmp(said, "FAIL ", 5);
    int wrong = status == 1 || status == 2 || status == 4 || status == 8;
    const char *words = status == 0 ? "ok " : wrong ? "wrong answer " : "FAIL ";
    (void) unused;
    if (!has_words) queens_write(queens_stderr, words, __builtin_strlen(words));
    if (length > 0) queens_write(queens_stderr, said, length);
}

__attribute__((constructor)) static void queens_hold_messages(void) {
    const int nonblocking = 04000, broken_pipe = 13;
    queens_signal(broken_pipe, (void (*)(int)) 1);
    queens_stderr = queens_dup(2);
    queens_pipe2(queens_messages, nonblocking);
    queens_dup2(queens_messages[1], 2);
    queens_on_exit(queens_say_verdict, 0);
}
/* End of what queens added. */
