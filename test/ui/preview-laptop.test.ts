import assert from 'node:assert/strict';
import { fixture } from '../unit/support/fixtures';
import { workbench } from './support/shared-workbench';

const CROWDED = fixture('contest', 'crowded.wsp');

const find = (selector) => workbench.webview().locator(selector);
const button = (name) => workbench.webview().getByRole('button', { name });

/** How many of the elements are whole inside a scrolling one. */
function countWhole(selector, holder) {
  return find(holder).evaluate((outer, inner) => {
    const view = outer.getBoundingClientRect();
    return [...outer.querySelectorAll(inner)]
      .map((element) => element.getBoundingClientRect())
      .filter(({ left, right }) => left >= view.left && right <= view.right)
      .filter(({ top, bottom }) => top >= view.top && bottom <= view.bottom).length;
  }, selector);
}

/** In pixels, for each word's number that can be seen. */
function numberSizes() {
  return find('.tag.label text')
    .filter({ visible: true })
    .evaluateAll((texts) =>
      texts.map((text) => Number(text.getAttribute('font-size')) * text.getScreenCTM().a),
    );
}

describe("the preview on a laptop's screen", () => {
  let files = 0;
  let usualSize;
  const solve = async (text) => {
    await workbench.closeAllEditors();
    await workbench.openFile(`laptop-${++files}.wsp`, text);
    await workbench.clickLens('Solve', find('[data-word] .tag'));
    assert.ok((await find('body').boundingBox()).width <= 490);
  };

  before(async () => {
    usualSize = workbench.page.viewportSize() ?? { width: 1440, height: 900 };
    // Beside the Explorer and the text, this leaves the preview 490 px.
    await workbench.page.setViewportSize({ width: 1328, height: 768 });
  });
  after(() => workbench.page.setViewportSize(usualSize));

  it('shows a 12×20 grid whole, marks the edges when zoomed in, and keeps the numbers when zoomed out', async () => {
    const expectWhole = async () => {
      assert.equal(await countWhole('[role=gridcell]', '.scroller'), 240);
      assert.equal(await find('.edge-cue').filter({ visible: true }).count(), 0);
      assert.equal((await numberSizes()).filter((size) => size > 8.99).length, 19);
    };
    await solve(CROWDED);
    await expectWhole();
    await button('Zoom in').click();
    await find('.edge-cue.right').waitFor();
    await button('Fit to the panel').click();
    await expectWhole();
    for (let step = 0; step < 3; step++) {
      await button('Zoom out').click();
      await expectWhole();
    }
  });

  it('shows the whole table of a long word below four words of the list, one key from it', async () => {
    const { keyboard } = workbench.page;
    await solve(CROWDED);
    await button(/^WBTAKL/).focus();
    await keyboard.press('t');
    await find('.lap-table:focus').waitFor();
    assert.deepEqual(await find('.lap-table tbody tr').allTextContents(), [
      'start →WBTAKL',
      'wraps 1–7 →DRYBOBWBTAKL',
      'wrap 8 →DRYBOBWBTA',
    ]);
    assert.equal(await countWhole('tbody tr', '.dock .views'), 3);
    assert.ok((await countWhole('.entries li', '.side')) >= 4);
    await keyboard.press('t');
    await keyboard.press('ArrowDown');
    await find('.dock h2').getByText('BIKP').waitFor();
  });

  it('folds the lines that hold too many words, opens one by keyboard, and closes it to fit again', async () => {
    await solve(fixture('contest', 'folded.in'));
    await workbench
      .webview()
      .getByText(/^\d+ words are folded away/)
      .waitFor();
    assert.equal(await countWhole('[role=gridcell]', '.scroller'), 240);
    assert.deepEqual(await workbench.axeViolations(), []);

    const tracks = await find('.track').count();
    await button(/show \d+ more words on column 18$/).press('Enter');
    await button(/hide \d+ more words on column 18$/).waitFor();
    assert.ok((await find('.track').count()) > tracks);
    await button('Fit to the panel').click();
    assert.equal(await find('.track').count(), tracks);
    assert.equal(await countWhole('[role=gridcell]', '.scroller'), 240);
  });
});
