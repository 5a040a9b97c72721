/** Outputs for people and for machines. */
@NullMarked
package queens.workbench.report;

import org.jspecify.annotations.NullMarked;
