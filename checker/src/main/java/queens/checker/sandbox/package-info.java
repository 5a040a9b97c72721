/** Running one command within limits, confined or not, and measuring it. No verdict is given here. */
@NullMarked
package queens.checker.sandbox;

import org.jspecify.annotations.NullMarked;
