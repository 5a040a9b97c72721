/** Reads a class list, and finds its students in the names of files. */
@NullMarked
package queens.workbench.grade.roster;

import org.jspecify.annotations.NullMarked;
