import type { Locator } from 'playwright-core';
import { PETS } from '../../unit/support/games';
import type { Workbench } from './workbench';

/** Progress is kept by content, so each test needs a puzzle of its own. */
export const petsWith = (letter: string) => PETS.replace('ZW', `Z${letter}`);

/** A row and a column, from 0. It may lie outside the grid. */
export type Spot = readonly [row: number, column: number];

/** Plays the game that a window shows, as a person would. */
export class Player {
  constructor(private readonly workbench: Workbench) {}

  /** Opens a new file and plays its first puzzle. */
  async start(name: string, text: string): Promise<void> {
    await this.workbench.openFile(name, text);
    await this.play();
  }

  /** Plays the puzzle at the cursor. */
  async play(): Promise<void> {
    await this.workbench.runCommand('Word Search: Play');
    await this.find('.score').waitFor();
  }

  find(selector: string): Locator {
    return this.workbench.webview().locator(selector);
  }

  sees(text: string | RegExp): Promise<void> {
    return this.workbench.webview().getByText(text).first().waitFor();
  }

  press(button: string): Promise<void> {
    return this.workbench.webview().getByRole('button', { name: button, exact: true }).click();
  }

  async type(...keys: readonly string[]): Promise<void> {
    for (const key of keys) await this.workbench.page.keyboard.press(key);
  }

  async click(...spots: readonly Spot[]): Promise<void> {
    for (const [row, column] of spots) await this.find(`#cell-${row}-${column}`).click();
  }

  /** Presses on one spot and moves to another, without letting go. */
  async hold(from: Spot, to: Spot): Promise<void> {
    const { mouse } = this.workbench.page;
    await this.find(`#cell-${from[0]}-${from[1]}`).hover();
    await mouse.down();
    const { x, y } = await this.pointOf(to);
    await mouse.move(x, y, { steps: 4 });
  }

  release(): Promise<void> {
    return this.workbench.page.mouse.up();
  }

  async drag(from: Spot, to: Spot): Promise<void> {
    await this.hold(from, to);
    await this.release();
  }

  async swipe(from: Spot, to: Spot): Promise<void> {
    const { page } = this.workbench;
    const screen = await page.context().newCDPSession(page);
    await screen.send('Input.dispatchTouchEvent', {
      type: 'touchStart',
      touchPoints: [await this.pointOf(from)],
    });
    await screen.send('Input.dispatchTouchEvent', {
      type: 'touchMove',
      touchPoints: [await this.pointOf(to)],
    });
    await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await screen.detach();
  }

  /** The words that are drawn on the board, alphabetically. */
  async drawn(): Promise<(string | null)[]> {
    const groups = await this.find('[data-word]').all();
    return (await Promise.all(groups.map((group) => group.getAttribute('data-word')))).sort();
  }

  private async pointOf([row, column]: Spot): Promise<{ x: number; y: number }> {
    const box = await this.find('#cell-0-0').boundingBox();
    if (!box) throw new Error('The grid is not on the screen.');
    return { x: box.x + (column + 0.5) * box.width, y: box.y + (row + 0.5) * box.height };
  }
}
