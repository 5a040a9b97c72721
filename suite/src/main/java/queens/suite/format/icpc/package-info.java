/** Reads the ICPC package format, with the additions of DOMjudge and BAPCtools. */
@NullMarked
package queens.suite.format.icpc;

import org.jspecify.annotations.NullMarked;
