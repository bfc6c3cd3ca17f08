/** A problem that whoever runs the club can mend. Commands print its message, with no stack. */
export class OperatorError extends Error {}
