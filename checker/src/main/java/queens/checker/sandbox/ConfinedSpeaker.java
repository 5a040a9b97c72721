package queens.checker.sandbox;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import org.apache.commons.io.IOUtils;

/** A confined job that reads one pipe and writes another. */
record ConfinedSpeaker(Runner runner, Job job, HeldPipe in, HeldPipe out, Closeable keeper) implements Speaker {
    @Override
    public InputStream output() {
        return out.reader;
    }

    @Override
    public OutputStream input() {
        return in.writer;
    }

    @Override
    public Execution run() throws IOException {
        return runner.run(job.with(new Job.Pipes(in.path, out.path)), new byte[0]);
    }

    @Override
    public void hangUp() throws IOException {
        out.writer.close();
        in.reader.transferTo(OutputStream.nullOutputStream());
    }

    @Override
    public void close() throws IOException {
        IOUtils.close(in, out, keeper);
    }
}
