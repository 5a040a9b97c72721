/** The plain text of Word documents and web pages. */
@NullMarked
package queens.support.document;

import org.jspecify.annotations.NullMarked;
