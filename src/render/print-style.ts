import { FONT } from './grid-picture';

/** What both A4 and Letter can hold inside the margins, in millimetres. */
export const SHEET = { width: 180, height: 247, margin: 15 };

export const PRINT_STYLE = `
@page { margin: ${SHEET.margin}mm; }
* { box-sizing: border-box; margin: 0; padding: 0; }
body { color: #111; background: #fff; font: 11pt/1.3 ${FONT}; }
section.large { font-size: 14pt; }
.large li { padding: 0.05em 0; }
.band { fill-opacity: 0.05; }
.outline { stroke-width: 1.3; }
section { max-width: ${SHEET.width}mm; margin: 0 auto; }
section + section { break-before: page; }
header { display: flex; gap: 8mm; align-items: baseline; justify-content: space-between; }
h1 { font-size: 22pt; line-height: 1.2; overflow-wrap: anywhere; }
header span { flex: none; }
.name::after { content: ''; display: inline-block; width: 48mm; margin-left: 2mm; border-bottom: 0.3mm solid; }
.key { padding: 0.5mm 3mm; border: 0.4mm solid; border-radius: 2mm; font-weight: 700; }
p { margin-top: 2mm; }
svg { display: block; max-width: 100%; margin: 4mm auto; break-inside: avoid; }
ul { column-gap: 5mm; list-style: none; }
li { display: flex; gap: 0.5em; align-items: baseline; padding: 0.15em 0; overflow-wrap: anywhere; break-inside: avoid; }
li i { flex: none; width: 0.8em; height: 0.8em; border: 0.3mm solid; border-radius: 0.15em; }
li b { flex: none; min-width: 1.2em; text-align: right; }
@media screen {
  body { padding: 8mm; background: #e6e6e6; }
  section { box-sizing: content-box; margin-bottom: 8mm; padding: ${SHEET.margin}mm; background: #fff; }
}
`;
