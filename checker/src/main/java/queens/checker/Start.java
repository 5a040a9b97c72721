package queens.checker;

import java.util.List;
import queens.suite.FileTree;

/**
 * A source of a submission at which a program may start.
 *
 * @param hasEntryPoint false for a file with no {@code main}, which only a grader can make a program of
 * @param imported whether another of the programs uses it
 * @param sources the files that it is built with, itself first
 */
public record Start(String name, boolean hasEntryPoint, boolean imported, List<FileTree.Entry> sources) {}
