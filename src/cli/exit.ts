/** The command's exit codes, and the error that ends it with one. */
export const EXIT = {
  ok: 0,
  /** The input has errors, the answer is wrong, or no puzzle could be made. */
  failed: 1,
  /** Wrong usage, or a file can't be read or written. */
  unusable: 2,
} as const;

/** The signals that end a run, with the exit codes that a shell gives for them. */
export const INTERRUPTIONS = { SIGHUP: 129, SIGINT: 130, SIGQUIT: 131, SIGTERM: 143 } as const;

const REASONS: Readonly<Partial<Record<string, string>>> = {
  ENOENT: 'no such file or folder',
  EISDIR: 'it is a folder',
  ENOTDIR: 'part of the path is not a folder',
  EACCES: 'permission denied',
  EPERM: 'permission denied',
  ENOSPC: 'the disk is full',
  EFBIG: 'the file has reached the largest size allowed',
  EDQUOT: 'the disk quota is used up',
  EROFS: 'the disk is read-only',
};

/** Ends the command with a message and no stack trace. */
export class CommandError extends Error {
  constructor(
    message: string,
    readonly exitCode: number = EXIT.unusable,
  ) {
    super(message);
  }
}

/** Says why something failed, with plain words for the common file system errors. */
export function reasonOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  return REASONS[(error as NodeJS.ErrnoException).code ?? ''] ?? error.message;
}
