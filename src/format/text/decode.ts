/**
 * Reads UTF-16 with a byte order mark, else UTF-8, else Windows-1252. A byte order mark stays in
 * the text, where strict mode can see it.
 */
export function decodeText(bytes: Uint8Array): string {
  const keepMark = { ignoreBOM: true };
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return new TextDecoder('utf-16le', keepMark).decode(bytes);
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return new TextDecoder('utf-16be', keepMark).decode(bytes);
  try {
    return new TextDecoder('utf-8', { ...keepMark, fatal: true }).decode(bytes);
  } catch {
    // Without `stream`, some Node releases read this as Latin-1 and lose Œ, Š and the curly apostrophe.
    return new TextDecoder('windows-1252').decode(bytes, { stream: true });
  }
}
