/** Where the user keeps a cache, its keys, and small notes in it. */
@NullMarked
package queens.support.cache;

import org.jspecify.annotations.NullMarked;
