/** Finds the definition that an id, or a set of tests, stands for. */
@NullMarked
package queens.problem.catalogue;

import org.jspecify.annotations.NullMarked;
