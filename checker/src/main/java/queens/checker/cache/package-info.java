/** Builds that are kept between runs, scratch folders, and the files that come with the judge. */
@NullMarked
package queens.checker.cache;

import org.jspecify.annotations.NullMarked;
