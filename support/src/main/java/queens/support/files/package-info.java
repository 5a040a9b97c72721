/** File names, and writing files so that none is lost. */
@NullMarked
package queens.support.files;

import org.jspecify.annotations.NullMarked;
