/** In code points. At four bytes each, a name stays under the 255 bytes that file systems allow. */
const LONGEST_STEM = 40;

/** A title in what every file system takes: letters, digits and hyphens in one case. */
export function stemFor(title: string): string {
  const parts = title
    .toLowerCase()
    .normalize('NFC')
    .match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['puzzle'];
  return Array.from(parts.join('-')).slice(0, LONGEST_STEM).join('').replace(/-$/, '');
}

/** The random ending keeps two windows from choosing the same name, and a title such as `con` from naming a Windows device. */
export function fileNameFor(title: string, random: number): string {
  return `${stemFor(title)}-${random.toString(36).padStart(7, '0')}.wsp`;
}
