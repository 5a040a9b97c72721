/** Writes a spec as a validator in C++, for judges that do not have queens. */
@NullMarked
package queens.spec.cpp;

import org.jspecify.annotations.NullMarked;
