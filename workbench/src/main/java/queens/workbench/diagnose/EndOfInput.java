package queens.workbench.diagnose;

import java.io.IOException;
import java.time.Duration;
import queens.checker.Build;
import queens.checker.BuildVariant;
import queens.checker.Judge;
import queens.checker.Program;
import queens.checker.Submission;
import queens.checker.Verdict;
import queens.checker.sandbox.Processes;
import queens.suite.Limits;
import queens.suite.TestCase;

/**
 * Finds out whether a C or C++ program goes on reading after its input has ended. Their libraries remember the end and
 * ask the system no more, so the judge sees nothing from outside.
 */
public final class EndOfInput {
    private static final Limits LIMITS = new Limits(Duration.ofMillis(300), 512);
    private static final Duration SLEEP = Duration.ofMillis(300);
    private static final int OUTPUT_BYTES = 16 << 20;
    private static final String SIGN = "queens: it reads past the end";

    /**
     * A second thread clears the mark that a failed read leaves, and counts how often it comes back. A program that
     * stops at the end is only made to try once more. Output is shut off, so that a loop that prints meets no limit.
     */
    private static final String WATCHER = """
            #include <pthread.h>
            #include <stdio.h>
            #include <time.h>
            #include <unistd.h>
            #ifdef __cplusplus
            #include <iostream>
            #endif
            static int queens_read_failed(void) {
              int failed = feof(stdin);
              if (failed) clearerr(stdin);
            #ifdef __cplusplus
              if (std::cin.eof() && std::cin.fail()) {
                std::cin.clear(std::ios::eofbit);
                failed = 1;
              }
            #endif
              return failed;
            }
            static void *queens_watch(void *unused) {
              struct timespec pause = {0, 200000};
              clock_t first = 0;
              for (int failures = 0;; nanosleep(&pause, 0)) {
                if (!queens_read_failed()) continue;
                if (failures++ == 0) {
                  first = clock();
                  close(1);
                } else if (failures > 8 && clock() - first > CLOCKS_PER_SEC / 20) {
                  fputs("\\n%s\\n", stderr);
                  _exit(0);
                }
              }
              return unused;
            }
            static int queens_start(void) {
              pthread_t watcher;
              return pthread_create(&watcher, 0, queens_watch, 0);
            }
            #ifdef __cplusplus
            static int queens_started = queens_start();
            #else
            __attribute__((constructor)) static void queens_before_main(void) { queens_start(); }
            #endif
            """.formatted(SIGN);

    private EndOfInput() {}

    /** False also where it cannot be found out. The watcher is written for POSIX. */
    public static boolean isReadPast(Judge judge, Submission program, Build build, TestCase test) throws IOException {
        if (Processes.WINDOWS
                || !Diagnoser.usesSanitizers(build)
                || build.sources().isEmpty()) {
            return false;
        }
        Program watched = judge.build(
                Diagnoser.with(program, "queens_watcher." + build.languageId(), WATCHER), BuildVariant.QUICK);
        return watched.build().verdict() == Verdict.AC
                && judge.rerunBriefly(watched, test.input().withoutEditorMarks(), LIMITS, SLEEP, OUTPUT_BYTES)
                        .errors()
                        .contains(SIGN);
    }
}
