package queens.workbench.explain;

import queens.support.Message;

/**
 * Something that is wrong at one line of a program.
 *
 * @param line from 1
 * @param code that line, safe to show
 * @param kind a short phrase that is the same for everyone with this fault
 * @param test the test that showed it, whose input the text may tell of; empty if the source alone did
 */
public record Finding(String file, int line, String code, Message kind, Message text, String test) {}
