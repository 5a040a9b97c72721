package queens.support.archive;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.zip.CRC32;

/** Writes rar archives whose files are stored as they are, since no free program packs one. */
final class Rars {
    private Rars() {}

    /** Names and contents in turn. A content of null makes a symbolic link. */
    static byte[] version5(String... files) throws IOException {
        var out = new ByteArrayOutputStream();
        out.write("Rar!\u001A\u0007\u0001\u0000".getBytes(ISO_8859_1));
        block5(out, numbers(1, 0, 0));
        for (int i = 0; i < files.length; i += 2) {
            byte[] name = files[i].getBytes(UTF_8);
            byte[] data = files[i + 1] == null ? new byte[0] : files[i + 1].getBytes(UTF_8);
            byte[] link = files[i + 1] == null ? numbers(5, 5, 1, 0, 1, 'x') : new byte[0];
            var header = new ByteArrayOutputStream();
            header.write(link.length > 0 ? numbers(2, 3, link.length, 0) : numbers(2, 2, data.length));
            header.write(numbers(6, data.length, 0x20));
            header.write(little(8).putInt(1_790_000_000).putInt(crc(data)).array());
            header.write(numbers(0, 0, name.length));
            header.write(name);
            header.write(link);
            block5(out, header.toByteArray());
            out.write(data);
        }
        block5(out, numbers(5, 0, 0));
        return out.toByteArray();
    }

    /** One file, with its name in the packer's own encoding. */
    static byte[] version4(byte[] name, String text, boolean encrypted) throws IOException {
        byte[] data = text.getBytes(UTF_8);
        var out = new ByteArrayOutputStream();
        out.write("Rar!\u001A\u0007\u0000".getBytes(ISO_8859_1));
        block4(out, little(11).put((byte) 0x73).putShort((short) 0).putShort((short) 13));
        block4(
                out,
                little(30 + name.length)
                        .put((byte) 0x74)
                        .putShort((short) (encrypted ? 0x8004 : 0x8000))
                        .putShort((short) (32 + name.length))
                        .putInt(data.length)
                        .putInt(data.length)
                        .put((byte) 2)
                        .putInt(crc(data))
                        .putInt(0x5D410000)
                        .put((byte) 20)
                        .put((byte) 0x30)
                        .putShort((short) name.length)
                        .putInt(0x20)
                        .put(name));
        out.write(data);
        return out.toByteArray();
    }

    private static void block4(ByteArrayOutputStream out, ByteBuffer filled) throws IOException {
        byte[] header = new byte[filled.capacity()];
        filled.get(0, header);
        out.write(little(2).putShort((short) crc(header)).array());
        out.write(header);
    }

    private static void block5(ByteArrayOutputStream out, byte[] header) throws IOException {
        var sized = new ByteArrayOutputStream();
        sized.write(numbers(header.length));
        sized.write(header);
        out.write(little(4).putInt(crc(sized.toByteArray())).array());
        sized.writeTo(out);
    }

    private static byte[] numbers(int... values) {
        var out = new ByteArrayOutputStream();
        for (int value : values) {
            for (; value >= 0x80; value >>= 7) {
                out.write(value | 0x80);
            }
            out.write(value);
        }
        return out.toByteArray();
    }

    private static ByteBuffer little(int size) {
        return ByteBuffer.allocate(size).order(java.nio.ByteOrder.LITTLE_ENDIAN);
    }

    private static int crc(byte[] bytes) {
        var crc = new CRC32();
        crc.update(bytes);
        return (int) crc.getValue();
    }
}
