package queens.workbench.fix.edits;

import queens.workbench.source.Edit;

/**
 * One edit to try.
 *
 * @param cost lower for the commoner slips and the smaller changes
 */
public record Repair(Edit edit, double cost) {}
