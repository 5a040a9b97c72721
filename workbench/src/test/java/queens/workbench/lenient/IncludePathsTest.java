package queens.workbench.lenient;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class IncludePathsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        "Calc.h"            | "calc.h"
        "..\\\\LIB\\util.h" | "../lib/Util.h"
        "util.h"            | "Util.h"
        "TWIN.h"            | "TWIN.h"
        <string.h>          | <string.h>
        <Bits\\stdc++.h>    | <bits/stdc++.h>
        <Eigen/Dense>       | <Eigen/Dense>
        """)
    void anIncludeIsSpelledAsItsFileIs(String written, String real) {
        var paths = new IncludePaths(List.of(
                "src/main.c", "src/calc.h", "old/CALC.h", "lib/Util.h", "src/String.h", "a/twin.h", "b/Twin.h"));
        var changed = new ArrayList<String>();
        assertThat(paths.mend("src/main.c", "#include " + written, any -> false, changed::add))
                .isEqualTo("#include " + real);
        assertThat(changed).hasSize(written.equals(real) ? 0 : 1);
    }
}
