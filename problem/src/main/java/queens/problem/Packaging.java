package queens.problem;

import java.util.List;

/**
 * What a package holds besides its tests.
 *
 * @param samples the inputs to show if the tests mark none as a sample
 * @param validator the C++ source of a strict input validator, by the ICPC's convention
 * @param solution the C++ source of a right program, for tests that come with none
 */
public record Packaging(
        Statement english, Statement chinese, List<ProblemInput> samples, String validator, String solution) {}
