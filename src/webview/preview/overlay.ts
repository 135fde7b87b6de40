/** Draws the preview's words on the board, and highlights one of them, a new word's run or the text cursor's cell. */
import type { Cell, Grid } from '../../core/grid';
import { comparePlacements, coveredBy, type Placement } from '../../core/placement';
import type { Picture } from '../../protocol/preview';
import { marksOf } from '../../render/crowding';
import {
  bareCapsule,
  drawEmphasis,
  placeWords,
  type ColouredDrawing,
  type PlacedWord,
} from '../../render/draw-words';
import { boxAt, centreOf } from '../../render/geometry';
import { lapsOf, spellingIn } from '../../render/laps';
import { layoutMaker } from '../../render/layout';
import { CELL } from '../../render/spacing';
import { group, svg, type SvgNode } from '../../render/svg';
import type { Board } from '../board/board';
import type { LayoutSource } from '../board/sizing';
import { svgElement } from '../host';
import type { DraftWord } from './drafting';
import type { PreviewWord } from './entries';

interface EntryDrawing extends ColouredDrawing {
  readonly entry: PreviewWord;
  /** This drawing is the wrong path that a judged program gave for the word. */
  readonly isClaimed?: boolean;
}

const MISTAKE = 'var(--mistake)';

export class PreviewOverlay {
  private readonly cursorLayer: SVGElement;
  private readonly wordLayer: SVGElement;
  private readonly emphasisLayer: SVGElement;
  private picture?: Picture;
  private drawings: readonly EntryDrawing[] = [];
  private openLines?: readonly string[];
  private placed: readonly PlacedWord[] = [];
  private groups: SVGElement[] = [];
  /** Indexes of the groups that have been lifted out of the faded layer. */
  private lifted: readonly number[] = [];
  private used = new Set<number>();

  constructor(private readonly board: Board) {
    this.cursorLayer = board.addLayer('cursor');
    this.wordLayer = board.addLayer('words');
    this.emphasisLayer = board.addLayer('singled-out');
  }

  /**
   * Lays the words out on the board, which then calls back to have them drawn. Clearing a word needs no new layout, except
   * on a folded line, where it can bring another word into sight.
   */
  arrange(picture: Picture, entries: readonly PreviewWord[], openLines: readonly string[]): void {
    const { grid, rules } = picture;
    const before = this.drawings;
    const drawings = entries.filter(({ hasPlace }) => hasPlace).flatMap(drawingsOf);
    const hasRoom = picture === this.picture && openLines === this.openLines && areAlike(before, drawings);
    this.picture = picture;
    this.openLines = openLines;
    this.drawings = drawings;
    this.used = coveredBy(
      grid,
      drawings.flatMap(({ placements, entry }) => (entry.isDrawn ? placements : [])),
    );
    const makeLayout = layoutMaker(grid, drawings);
    const source: LayoutSource = (textSize, room) =>
      makeLayout({ wrap: rules.wrap, textSize, room, openLines });
    if (hasRoom && this.board.layout.folds.length === 0) {
      this.board.keepLayout(source);
      this.redraw((index) => this.isShown(index) !== before[index].entry.isDrawn);
    } else this.board.show(grid, rules.wrap, source);
  }

  draw(): void {
    const { picture, drawings, board } = this;
    if (!picture) return;
    this.placed = placeWords(picture.grid, drawings, board.layout);
    this.groups = [];
    this.lifted = [];
    this.wordLayer.replaceChildren();
    this.redraw(() => true);
  }

  countFoldedAway(): number {
    const { hidden } = this.board.layout;
    const marks = marksOf(this.drawings).filter(({ isCleared }, index) => hidden.has(index) && !isCleared);
    return new Set(marks.map(({ owner }) => this.drawings[owner].entry)).size;
  }

  /**
   * Finds the word whose number, arrowhead or track is at a point. The letters cover the picture, so it gets no events of
   * its own.
   */
  entryAt({ clientX, clientY }: MouseEvent): PreviewWord | undefined {
    const hit = document
      .elementsFromPoint(clientX, clientY)
      .map((found) => found.closest<SVGElement>('.word'))
      .find(Boolean);
    return hit ? this.drawings[this.groups.indexOf(hit)]?.entry : undefined;
  }

  /** Highlights one word by fading the others. A near miss, or a word that has no room in the layout, is drawn over them. */
  singleOut(entry: PreviewWord | undefined): void {
    const { picture, drawings, board } = this;
    if (!picture || !entry) {
      this.emphasise([], [], []);
      return;
    }
    const { grid, rules } = picture;
    const own = [...drawings.keys()].filter((index) => drawings[index].entry === entry);
    const nearly = entry.nearMiss ? [entry.nearMiss] : [];
    const tried = [...nearly, ...(entry.mistake?.claimed ? [entry.mistake.claimed] : [])];
    const wrongCells = tried.flatMap(
      (start) => lapsOf(grid, start, spellingIn(grid, rules, entry.word)).difference?.cell ?? [],
    );
    const shapes = [
      ...own.map((index) =>
        group({ class: drawings[index].isClaimed ? 'claimed' : undefined }, [
          drawEmphasis(grid, drawings, index, board.layout),
        ]),
      ),
      this.capsules(grid, 'peek', entry.colour, entry.hasPlace ? [] : entry.placements),
      this.capsules(grid, 'claimed', MISTAKE, nearly),
      ...wrongCells.map((cell) => this.square('differs', cell)),
    ];
    this.emphasise(own, shapes, [...entry.placements, ...tried]);
  }

  /** Highlights the run of a new word, and the other places where the grid spells that word. */
  showDraft({ run, places = [] }: DraftWord): void {
    const grid = this.picture?.grid;
    if (!grid) return;
    const others = places.filter((place) => comparePlacements(place, run) !== 0);
    const shapes = [
      this.capsules(grid, 'claimed', 'var(--caution)', others),
      this.capsules(grid, 'peek', 'var(--ink)', [run]),
    ];
    this.emphasise([], shapes, [run]);
  }

  markCursor(cell: Cell | undefined): void {
    this.cursorLayer.replaceChildren(...(cell ? [svgElement(this.square('', cell))] : []));
  }

  private readonly isShown = (index: number): boolean => this.drawings[index].entry.isDrawn;

  /** Draws the words that have changed, and those that keep a gap for the label of one. */
  private redraw(hasChanged: (index: number) => boolean): void {
    for (const [index, { neighbours, draw }] of this.placed.entries()) {
      if (!hasChanged(index) && !neighbours.some(hasChanged)) continue;
      this.groups.at(index)?.remove();
      const drawn = (this.groups[index] = svgElement(draw(this.isShown)));
      drawn.classList.toggle('claimed', this.drawings[index].isClaimed === true);
      if (this.isShown(index)) this.wordLayer.append(drawn);
    }
  }

  private emphasise(own: readonly number[], shapes: readonly SvgNode[], lit: readonly Placement[]): void {
    this.wordLayer.append(...this.lifted.filter(this.isShown).map((index) => this.groups[index]));
    this.emphasisLayer.replaceChildren(...shapes.map(svgElement), ...own.map((index) => this.groups[index]));
    this.lifted = own;
    const cells = lit.length > 0 && this.picture ? coveredBy(this.picture.grid, lit) : this.used;
    this.board.element.classList.toggle('has-emphasis', lit.length > 0);
    this.board.styleCells((index) => (cells.has(index) ? 'used' : ''));
  }

  private capsules(grid: Grid, className: string, colour: string, placements: readonly Placement[]): SvgNode {
    const shapes = placements.flatMap((placement) => bareCapsule(grid, placement, this.board.layout));
    return group({ class: className, color: colour }, shapes);
  }

  private square(className: string, cell: Cell): SvgNode {
    const box = boxAt(centreOf(cell, this.board.layout), { width: CELL - 3, height: CELL - 3 });
    return svg('rect', { class: className, ...box, rx: 6 });
  }
}

function drawingsOf(entry: PreviewWord): EntryDrawing[] {
  const own = { ...entry, entry, isCleared: !entry.isDrawn };
  const claimed = entry.mistake?.claimed;
  const wrong = claimed
    ? [{ ...own, placements: [claimed], colour: MISTAKE, label: '✕', isClaimed: true }]
    : [];
  return [own, ...wrong].filter(({ placements }) => placements.length > 0);
}

/** Whether two lists of drawings make the same picture once all are shown. */
function areAlike(these: readonly EntryDrawing[], those: readonly EntryDrawing[]): boolean {
  return (
    these.length === those.length &&
    these.every(({ label, colour, placements }, index) => {
      const other = those[index];
      return label === other.label && colour === other.colour && placements[0] === other.placements[0];
    })
  );
}
