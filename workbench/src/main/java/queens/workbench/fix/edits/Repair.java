package queens.workbench.fix.edits;

import queens.workbench.mutate.Edit;

/**
 * One edit to try.
 *
 * @param cost lower for the commoner slips and the smaller changes
 */
public record Repair(Edit edit, double cost) {}
