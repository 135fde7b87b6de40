/** A failure whose message was written for the user. Any other error is a bug or the platform's, and only logged. */
export class UserError extends Error {}
