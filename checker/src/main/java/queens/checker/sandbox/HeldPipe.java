package queens.checker.sandbox;

import java.io.Closeable;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import org.apache.commons.io.IOUtils;

/** A pipe that other processes can open by its path. The judge holds both its ends, so its reader sees no end of file until the judge lets go. */
final class HeldPipe implements Closeable {
    final Path path;
    final OutputStream writer;
    final InputStream reader;

    /** Takes the next pipe that a launcher which keeps pipes announces. */
    HeldPipe(Process keeper) throws IOException {
        path = Path.of(
                "/proc", "" + keeper.pid(), "fd", "" + keeper.getInputStream().read());
        writer = new FileOutputStream(path.toFile());
        reader = new FileInputStream(path.toFile());
    }

    @Override
    public void close() throws IOException {
        IOUtils.close(writer, reader);
    }
}
