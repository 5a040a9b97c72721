/** The reasons why a mark waits for the teacher. */
@NullMarked
package queens.workbench.grade.hold;

import org.jspecify.annotations.NullMarked;
