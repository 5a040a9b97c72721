package queens.cli.terminal;

import queens.support.Message;
import queens.support.tasks.JobListener;

/** Shows a job's progress and warnings. */
public class TerminalListener implements JobListener {
    private final Terminal terminal;

    public TerminalListener(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Stage begin(Message task) {
        return terminal.progress(task);
    }

    @Override
    public void warn(Message warning) {
        terminal.warn(warning);
    }
}
