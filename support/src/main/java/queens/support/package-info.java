/** What any program needs. {@link queens.support.Message} and its exception are API; the sub-packages are not. */
@NullMarked
package queens.support;

import org.jspecify.annotations.NullMarked;
