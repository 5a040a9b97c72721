package queens.checker.compile;

import java.util.Optional;
import java.util.regex.Pattern;

/**
 * What is known of a program's memory beyond its peak.
 *
 * @param staticBytes the size of its executable's segments
 * @param outOfMemory matches its runtime's own report of a refused allocation
 */
public record MemorySigns(long staticBytes, Optional<Pattern> outOfMemory) {}
