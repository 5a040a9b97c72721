/** Archives, read within limits and never unpacked to disk. */
@NullMarked
package queens.support.archive;

import org.jspecify.annotations.NullMarked;
