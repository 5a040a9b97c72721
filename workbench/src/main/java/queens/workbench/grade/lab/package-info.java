/** What a class is graded on: the problems, their points, the rule for late work, and the file that keeps these. */
@NullMarked
package queens.workbench.grade.lab;

import org.jspecify.annotations.NullMarked;
