package queens.suite.parts;

import java.util.List;
import queens.suite.FileTree;

/**
 * A program that comes with a problem, such as its checker or generator.
 *
 * @param name what messages call it: its path in the package
 * @param files its sources, with the headers that it may include, such as testlib.h, by names relative to each other
 * @param arguments what the package says to pass to it on every run
 */
public record SetterProgram(String name, List<FileTree.Entry> files, List<String> arguments) {}
