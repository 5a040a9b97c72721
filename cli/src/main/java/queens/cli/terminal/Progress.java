package queens.cli.terminal;

import java.io.PrintWriter;
import java.util.Optional;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;
import queens.support.tasks.JobListener;

/** A progress bar with an estimate of the time left. It takes the fraction done, and leaves nothing on the screen. */
public final class Progress implements JobListener.Stage {
    private static final int WIDTH = 78;
    private static final int STEPS = 1000;
    private static final long QUIET_NANOS = 300_000_000;

    private final String task;
    private final Optional<PrintWriter> screen;
    private final long start = System.nanoTime();
    private @Nullable ProgressBar bar;

    Progress(String task, Optional<PrintWriter> screen) {
        this.task = task;
        this.screen = screen;
    }

    @Override
    public synchronized void accept(double fraction) {
        if (bar == null && screen.isPresent() && System.nanoTime() - start > QUIET_NANOS) {
            bar = new ProgressBarBuilder()
                    .setTaskName(task)
                    .setInitialMax(STEPS)
                    .setStyle(ProgressBarStyle.ASCII)
                    .setUpdateIntervalMillis(200)
                    .continuousUpdate()
                    .setConsumer(new DelegatingProgressBarConsumer(
                            line -> draw(line.replaceFirst(" *\\d+/" + STEPS, "")), WIDTH))
                    .build();
        }
        if (bar != null) {
            bar.stepTo(Math.max(bar.getCurrent(), Math.round(fraction * STEPS)));
        }
    }

    @Override
    public synchronized void close() {
        if (bar != null) {
            bar.close();
            draw(" ".repeat(WIDTH));
        }
    }

    private void draw(String line) {
        screen.ifPresent(err -> err.append(line + "\r").flush());
    }
}
