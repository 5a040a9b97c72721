package queens.support.sheet;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.stream.Stream;
import queens.support.Message;
import queens.support.MessageException;
import queens.support.text.SavedText;

/** The encoding to write a file back in: the one that turns its text into the very bytes that it had. */
record SavedEncoding(Charset charset, String mark) {
    static SavedEncoding of(byte[] file, String name) throws MessageException {
        String text = SavedText.decode(file);
        return Stream.of(UTF_8, UTF_16LE, UTF_16BE, Charset.forName("GB18030"))
                .flatMap(charset -> Stream.of(new SavedEncoding(charset, ""), new SavedEncoding(charset, "\uFEFF")))
                .filter(encoding -> Arrays.equals(encoding.encode(text), file))
                .findFirst()
                .orElseThrow(() -> new MessageException(Message.of("sheet.odd-encoding", name)));
    }

    byte[] encode(String text) {
        return (mark + text).getBytes(charset);
    }
}
