package queens.support.files;

import java.io.ByteArrayOutputStream;
import java.nio.charset.Charset;
import java.util.List;
import queens.support.text.SavedText;

/** Decodes the names of one archive or folder that do not say their encoding. One name is too short to tell by. */
public final class NameDecoder {
    private final Charset charset;

    public NameDecoder(List<byte[]> names) {
        ByteArrayOutputStream all = new ByteArrayOutputStream();
        for (byte[] name : names) {
            all.writeBytes(name);
            all.write('\n');
        }
        charset = SavedText.charsetOf(all.toByteArray());
    }

    public String decode(byte[] name) {
        return new String(name, charset);
    }
}
