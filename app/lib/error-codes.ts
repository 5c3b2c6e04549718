function hasCode(error: unknown, codes: RegExp): boolean {
  if (!(error instanceof Error)) return false;
  return ("code" in error && codes.test(String(error.code))) || hasCode(error.cause, codes);
}

/** The disk is full or failing. */
export const isDiskError = (error: unknown) =>
  hasCode(error, /^(SQLITE_FULL|SQLITE_IOERR|ENOSPC|EDQUOT|EFBIG)/);

export const isDamageError = (error: unknown) => hasCode(error, /^SQLITE_(CORRUPT|NOTADB)/);
