// The part of pdfkit that is used. Its published types are of an older version, and need Node's.
declare module 'pdfkit' {
  export class PDFDocument {
    constructor(options: {
      autoFirstPage: boolean;
      font: null;
      displayTitle: boolean;
      info: Record<string, string | Date>;
    });
    addPage(options: { size: [number, number]; margin: number }): this;
    end(): void;
    save(): this;
    restore(): this;
    translate(x: number, y: number): this;
    scale(x: number, y: number): this;
    path(data: string): this;
    rect(x: number, y: number, width: number, height: number): this;
    roundedRect(x: number, y: number, width: number, height: number, radius: number): this;
    circle(x: number, y: number, radius: number): this;
    clip(rule: 'even-odd' | 'non-zero'): this;
    fillColor(colour: string, opacity?: number): this;
    strokeColor(colour: string, opacity?: number): this;
    lineWidth(width: number): this;
    lineCap(cap: string): this;
    lineJoin(join: string): this;
    dash(lengths: number[]): this;
    fill(rule: 'even-odd' | 'non-zero'): this;
    stroke(): this;
    font(font: object, size: number): this;
    widthOfString(text: string, options: { features?: readonly string[] }): number;
    text(
      text: string,
      x: number,
      y: number,
      options: { lineBreak: false; baseline: 'alphabetic'; features?: readonly string[] },
    ): this;
  }
}

declare module 'pdfkit/output' {
  export function toBytes(document: import('pdfkit').PDFDocument): Promise<Uint8Array>;
}
