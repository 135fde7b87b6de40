import { inflateSync } from 'node:zlib';

/** The pieces of text on each page, in the order that they are painted, and each from left to right. Reads what pdfkit writes. */
export function textOfPages(pdf: Uint8Array): string[][] {
  const file = Buffer.from(pdf).toString('latin1');
  const objects = new Map(
    Array.from(file.matchAll(/^(\d+) 0 obj\n(.*?)\nendobj$/gms), ([, id, body]) => [id, body]),
  );
  const linked = (body, name) => objects.get(new RegExp(`/${name} (\\d+) 0 R`).exec(body)[1]);
  const streamOf = (body) =>
    inflateSync(Buffer.from(/stream\n(.*)\nendstream/s.exec(body)[1], 'latin1')).toString('latin1');
  const units = (hex) => Array.from(hex.matchAll(/\w{4}/g), ([unit]) => parseInt(unit, 16));
  const glyphsOf = (font) =>
    Array.from(streamOf(linked(font, 'ToUnicode')).matchAll(/\[(.*)\]/g))
      .flatMap(([, range]) => range.match(/<.*?>/g))
      .map((hex) => String.fromCharCode(...units(hex)));

  const pages = [...objects.values()].filter((body) => /\/Type \/Page\b/.test(body));
  return pages.map((page) => {
    const fonts = new Map();
    return Array.from(
      streamOf(linked(page, 'Contents')).matchAll(/^BT$.*?\/(F\d+) .*?^ET$/gms),
      ([text, font]) => {
        if (!fonts.has(font)) fonts.set(font, glyphsOf(linked(linked(page, 'Resources'), font)));
        return units(text.match(/<\w+>/g).join(''))
          .map((glyph) => fonts.get(font)[glyph])
          .join('');
      },
    );
  });
}
