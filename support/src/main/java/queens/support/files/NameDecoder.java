package queens.support.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;
import java.util.List;

/** Decodes the file names of one archive or folder, which may be in UTF-8 or GBK with nothing to say which. */
public final class NameDecoder {
    private final boolean someAreGbk;

    public NameDecoder(List<byte[]> allNames) {
        someAreGbk = allNames.stream().anyMatch(name -> new String(name, UTF_8).indexOf('\uFFFD') >= 0);
    }

    public String decode(byte[] name) {
        String asUtf8 = new String(name, UTF_8);
        // A short GBK name such as 郑伟 is also valid UTF-8, for letters below U+0800. Its neighbours decide.
        boolean gbk =
                someAreGbk && (asUtf8.indexOf('\uFFFD') >= 0 || asUtf8.chars().allMatch(c -> c < 0x800));
        return gbk ? new String(name, Charset.forName("GB18030")) : asUtf8;
    }
}
