/** Draws the game on the board: found words, hints, a missed guess and the current selection. */
import type { Game, GameWord } from '../../core/game/game';
import { hintStep, isFinished, type Progress } from '../../core/game/progress';
import { HINT_STEPS } from '../../core/game/saved-game';
import type { Cell, Grid } from '../../core/grid';
import { cellsOf, coveredBy, type Placement } from '../../core/placement';
import { capsuleBody, capsuleEnds, chevrons } from '../../render/capsule';
import { drawWords } from '../../render/draw-words';
import { centreOf, strokesOf, withoutRepeats } from '../../render/geometry';
import { CELL } from '../../render/spacing';
import { group, svg, type SvgNode } from '../../render/svg';
import type { Board } from '../board/board';
import { svgElement, wordColour } from '../host';
import type { GameSession, MoveOutcome } from './state';

const SELECTION = { radius: 0.42 };

/** A word of the goal has the same colour on the board and in the list. */
export function colourOf({ goal }: Game, word: GameWord): string {
  const index = goal.indexOf(word);
  return index < 0 ? 'var(--quiet)' : wordColour(index);
}

/** A word is drawn only once it is found or given away. */
export class GameOverlay {
  private readonly wordLayer: SVGElement;
  private readonly selectionLayer: SVGElement;

  constructor(private readonly board: Board) {
    this.wordLayer = board.addLayer('words');
    this.selectionLayer = board.addLayer('selecting');
  }

  drawProgress({ game, progress }: GameSession, { finds = [], miss }: MoveOutcome): void {
    const { grid } = game;
    const found = [...progress.found.values()];
    const left = game.goal.filter(({ pattern }) => !progress.found.has(pattern));
    const shown = left
      .filter((word) => isShown(progress, word))
      .map((word) => ({ word, placement: word.placement }));
    const drawn = [...found, ...shown];
    const hasJustFinished = finds.some(({ word }) => game.goal.includes(word)) && isFinished(game, progress);

    const groups = drawWords(
      grid,
      drawn.map(({ word, placement }) => ({
        word: word.word,
        placements: [placement],
        colour: colourOf(game, word),
      })),
    ).map(svgElement);
    for (const [index, find] of drawn.entries()) {
      const { classList, style } = groups[index];
      classList.toggle('shown', index >= found.length);
      classList.toggle('bonus', !game.goal.includes(find.word));
      classList.toggle('fresh', hasJustFinished || finds.includes(find));
      if (hasJustFinished) style.setProperty('--turn', String(index / drawn.length));
    }
    const marks = left
      .filter((word) => hintStep(progress, word) > 0 && !isShown(progress, word))
      .map((word) => hintMark(game, word, hintStep(progress, word)));
    const extras = [...marks, ...(miss ? [band(grid, miss, 'miss')] : [])];
    this.wordLayer.replaceChildren(...groups, ...extras.map(svgElement));

    const used = coveredBy(
      grid,
      found.map(({ placement }) => placement),
    );
    this.board.styleCells((index) => (used.has(index) ? 'used' : ''));
  }

  drawSelection(grid: Grid, run: Placement | undefined, lit: readonly Cell[]): void {
    const ends = run ? [run, ...cellsOf(grid, run).slice(-1)] : [];
    const shapes = [
      ...(run ? [band(grid, run, 'run')] : []),
      ...[...ends, ...lit].map((cell) => disc(cell, 'lit')),
    ];
    this.selectionLayer.replaceChildren(...shapes.map(svgElement));
  }
}

function disc(cell: Cell, className: string): SvgNode {
  const { x, y } = centreOf(cell);
  return svg('circle', { class: className, cx: x, cy: y, r: SELECTION.radius * CELL });
}

function band(grid: Grid, run: Placement, className: string): SvgNode {
  const strokes = withoutRepeats(strokesOf(grid, run));
  return group({ class: className }, [...capsuleBody(strokes, SELECTION), ...chevrons(strokes)]);
}

/** A ring round the first letter, and from the second step an arrowhead on it. */
function hintMark(game: Game, word: GameWord, step: number): SvgNode {
  const [start] = strokesOf(game.grid, { ...word.placement, length: 1 });
  const shapes = [disc(start, 'ring'), ...(step > 1 ? capsuleEnds(start, start, SELECTION) : [])];
  return group({ class: 'hint', color: colourOf(game, word) }, shapes);
}

function isShown(progress: Progress, word: GameWord): boolean {
  return progress.gaveUp || hintStep(progress, word) === HINT_STEPS;
}
