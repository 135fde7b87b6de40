/** Turns the presses and drags of a mouse, a pen or a finger on the board into calls to a `RunSelector`. */
import { STEPS } from '../../core/direction';
import type { Cell } from '../../core/grid';
import type { RunSelector } from '../../core/runs';
import type { Board } from './board';

/** A press that moves less than this many cells is a click. */
const CLICK_SLACK = 0.4;
/** A drag that is held past the edge grows by itself, like a repeating key: after a pause, it adds a letter at each interval. */
const HOLD = { pauseMs: 450, repeatMs: 170 };

interface Press {
  readonly cell: Cell;
  readonly down: PointerEvent;
  latest: PointerEvent;
  isDrag: boolean;
  /** Letters that holding past the edge has added. */
  held: number;
}

export class PointerInput {
  private press?: Press;
  private timer?: number;

  constructor(
    private readonly board: Board,
    private readonly selector: RunSelector,
  ) {
    const { field } = board;
    field.addEventListener('pointerdown', (event) => this.down(event));
    field.addEventListener('pointermove', (event) => event.isPrimary && this.move(event));
    field.addEventListener('pointerup', (event) => event.isPrimary && this.up());
    field.addEventListener('pointercancel', () => {
      this.release();
      selector.clear();
    });
    // A long touch would open the menu in the middle of a drag.
    field.addEventListener('contextmenu', (event) => this.press && event.preventDefault());
  }

  private down(event: PointerEvent): void {
    if (!event.isPrimary || event.button !== 0) return;
    const cell = this.board.cellUnder(event);
    if (!cell) {
      // After a click on the first letter, the other end may be just past the edge.
      this.selector.submit();
      return;
    }
    this.board.field.setPointerCapture(event.pointerId);
    this.board.setFocus(cell);
    this.press = { cell, down: event, latest: event, isDrag: false, held: 0 };
  }

  private move(event: PointerEvent): void {
    if (this.press) this.drag(this.press, event);
    else this.follow(event, 0);
  }

  private drag(press: Press, event: PointerEvent): void {
    const { board, selector } = this;
    press.latest = event;
    if (!press.isDrag) {
      const [from, to] = [board.pointOf(press.down), board.pointOf(event)];
      if (Math.hypot(to.x - from.x, to.y - from.y) < CLICK_SLACK) return;
      press.isDrag = true;
      selector.begin(press.cell);
    }
    if (!board.isOutside(event)) press.held = 0;
    const before = selector.run?.length;
    this.follow(event, press.held);
    // Restart the pause only if the selection changed, so that a trembling hand still counts as holding.
    if (selector.run?.length !== before || this.timer === undefined) this.repeatAfter(HOLD.pauseMs, press);
  }

  private up(): void {
    const press = this.release();
    if (press?.isDrag) this.selector.submit();
    else if (press) this.selector.click?.(press.cell);
  }

  private release(): Press | undefined {
    const { press } = this;
    window.clearTimeout(this.timer);
    this.timer = this.press = undefined;
    return press;
  }

  /** Extends the selection to the pointer, and `held` letters beyond it. */
  private follow(event: PointerEvent, held: number): void {
    const { run } = this.selector;
    if (!run) return;
    const { x, y } = this.board.pointOf(event);
    const { down, right } = STEPS[run.direction];
    this.selector.reachTo({
      down: y - run.row - 0.5 + held * down,
      right: x - run.column - 0.5 + held * right,
    });
  }

  private repeatAfter(delay: number, press: Press): void {
    window.clearTimeout(this.timer);
    this.timer = window.setTimeout(() => {
      const { board, selector } = this;
      if (!board.scrollToward(press.latest) && board.isOutside(press.latest) && selector.canGrow)
        press.held++;
      this.follow(press.latest, press.held);
      this.repeatAfter(HOLD.repeatMs, press);
    }, delay);
  }
}
