/** Turns a file's bytes into text. */
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';

interface Decoded {
  /** A byte order mark stays in it, where strict mode can see it. */
  readonly text: string;
  /** Its name in the Encoding Standard, such as `utf-8` or `windows-1251`. */
  readonly encoding: string;
}

/**
 * Uses the encoding of the byte order mark, as a browser does, or else `chosen`. With neither, bytes that are not
 * UTF-8 are read as Windows-1252. That is only a fallback, so callers should tell the user.
 */
export function decode(bytes: Uint8Array, chosen?: string): Decoded {
  const known = getBOMEncoding(bytes) ?? chosen;
  const text = known === undefined ? decodeIfUtf8(bytes) : undefined;
  if (text !== undefined) return { text, encoding: 'utf-8' };
  const encoding = known ?? 'windows-1252';
  // Without `stream`, some Node releases read Windows-1252 as Latin-1 and lose Œ, Š and the curly apostrophe.
  const stream = encoding === 'windows-1252';
  return { text: new TextDecoder(encoding, { ignoreBOM: true }).decode(bytes, { stream }), encoding };
}

function decodeIfUtf8(bytes: Uint8Array): string | undefined {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

export function decodeText(bytes: Uint8Array): string {
  return decode(bytes).text;
}

/** The standard name for a label such as `cp1251` or `latin2`, if this runtime can read it. */
export function encodingNamed(label: string): string | undefined {
  try {
    return new TextDecoder(label).encoding;
  } catch {
    return undefined;
  }
}
