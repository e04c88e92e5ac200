/** A reason not to start that the operator can fix. It is printed as one line, with no stack. */
export class StartupError extends Error {}
