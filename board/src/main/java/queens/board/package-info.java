/** The board value and its symmetries; parsing, printing and drawing boards; decoding text as people save it. */
@NullMarked
package queens.board;

import org.jspecify.annotations.NullMarked;
