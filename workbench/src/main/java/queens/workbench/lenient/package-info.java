/** Forgiving what a teacher would: text around right answers, and code that was written for Windows. */
@NullMarked
package queens.workbench.lenient;

import org.jspecify.annotations.NullMarked;
