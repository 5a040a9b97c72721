package queens.checker.sandbox;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.LongConsumer;
import queens.checker.cache.Cache;

/** Runs a job that reads and writes named files, in a folder that has nothing else. Its output is then that file's. */
final class FileRun {
    private FileRun() {}

    static Execution run(Runner runner, Job job, byte[] input, Cache cache, Optional<LongConsumer> dozing)
            throws IOException {
        Path folder = cache.newScratch();
        try {
            Optional<Path> output = job.files().output().map(folder::resolve);
            if (job.files().input().isPresent()) {
                Files.write(folder.resolve(job.files().input().get()), input);
            }
            if (output.isPresent()) {
                Files.createFile(output.get());
            }
            // One byte more than the limit shows that it was passed.
            int most = job.limits().outputBytes();
            Execution run = runner.run(
                    job.in(folder, job.limits().withWriting(most, most + 1L)),
                    job.files().input().isPresent() ? new byte[0] : input,
                    dozing);
            if (output.isEmpty()) {
                return run;
            }
            cache.requireRoom();
            // Without the sandbox, a program can remove the file.
            boolean there = Files.isRegularFile(output.get(), LinkOption.NOFOLLOW_LINKS);
            try (InputStream written = there ? Files.newInputStream(output.get()) : InputStream.nullInputStream()) {
                return new Execution(
                        run.stop(),
                        run.exitStatus(),
                        run.signal(),
                        run.cpu(),
                        run.wall(),
                        run.peakBytes(),
                        Math.max(run.bytesWritten(), there ? Files.size(output.get()) : 0),
                        written.readNBytes(most),
                        run.errors(),
                        run.fault(),
                        run.stall());
            }
        } finally {
            Cache.delete(folder);
        }
    }
}
