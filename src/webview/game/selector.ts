import { NONE_LIT, toggleLetter } from '../../core/game/lit-letters';
import { longestRun, runBetween, snap, spellsNewWord } from '../../core/game/selection';
import { sameCell, type Cell } from '../../core/grid';
import { wraps, type Placement } from '../../core/placement';
import type { PointerOffset, RunSelector } from '../../core/runs';
import type { GameSession } from './session';

const NO_REACH: PointerOffset = { down: 0, right: 0 };
const CLICK_TIP = 'Now click the other end.';

/** The letters that are selected so far. The pointer and the keyboard both work on it. */
export class Selector implements RunSelector {
  /** From the first letter chosen to where the player is now. */
  run?: Placement;
  reach = NO_REACH;
  lit = NONE_LIT;
  private playing?: GameSession;

  /** `tip` tells the player what can be done next. */
  constructor(private readonly onChange: (tip?: string) => void) {}

  /** There is none when nothing can be selected. */
  get session(): GameSession | undefined {
    return this.playing?.progress.gaveUp ? undefined : this.playing;
  }

  get isEmpty(): boolean {
    return !this.run && this.lit.cells.length === 0;
  }

  get spellsNewWord(): boolean {
    const { session, run } = this;
    return session !== undefined && run !== undefined && spellsNewWord(session.game, session.progress, run);
  }

  /** Growth stops at a word, so that nobody has to time the release. */
  get canGrow(): boolean {
    const { session, run } = this;
    if (!run || !session || this.spellsNewWord) return false;
    const { game } = session;
    return (
      wraps(game.grid, { ...run, length: run.length + 1 }) &&
      run.length < longestRun(game, run, run.direction)
    );
  }

  use(session: GameSession | undefined): void {
    this.playing = session;
    this.clear();
  }

  clear(tip = ''): void {
    this.run = undefined;
    this.lit = NONE_LIT;
    this.onChange(tip);
  }

  begin(cell: Cell, tip = ''): void {
    if (!this.session) return;
    this.lit = NONE_LIT;
    this.reach = NO_REACH;
    this.run = snap(this.session.game, cell, NO_REACH);
    this.onChange(tip);
  }

  reachTo(reach: PointerOffset): void {
    const { session, run } = this;
    if (!session || !run) return;
    this.reach = reach;
    this.run = snap(session.game, run, reach);
    if (this.run.length !== run.length || this.run.direction !== run.direction) this.onChange();
  }

  /** A single letter is a change of mind, unless it is a word. */
  submit(): void {
    const { session, run } = this;
    const isMeant = run && (run.length > 1 || this.spellsNewWord);
    this.clear();
    if (isMeant) session?.select(run);
  }

  click(cell: Cell): void {
    this.pick(cell, CLICK_TIP);
  }

  /** A click or a key: on a first or last letter, or in a hunt on any letter. */
  pick(cell: Cell, tip: string): void {
    const { session, run } = this;
    if (!session) return;
    if (run) this.endAt(session, run, cell, tip);
    else if (session.game.mode === 'hunt') this.toggle(session, cell);
    else this.begin(cell, tip);
  }

  /** A letter that is not in line with the first starts a new selection. */
  private endAt({ game, progress }: GameSession, first: Cell, last: Cell, tip: string): void {
    this.run = runBetween(game, progress, first, last);
    if (sameCell(first, last) && !this.spellsNewWord) this.clear();
    else if (this.run) this.submit();
    else this.begin(last, tip);
  }

  private toggle(session: GameSession, cell: Cell): void {
    const { lit, finds } = toggleLetter(session.game, session.progress, this.lit, cell);
    this.lit = lit;
    this.onChange('');
    if (finds.length > 0) session.credit(finds);
  }
}
