import { render } from 'preact';
import { counted } from '../../core/wording';
import { nameLine } from '../../render/crowding';
import type { Fold, PictureLayout } from '../../render/layout';

/** The buttons that open and close folded lines. They stand in a ruler, so that they are always in view. */
export function showFoldButtons(
  holder: HTMLElement,
  folds: readonly Fold[],
  layout: PictureLayout,
  onFold: (line: string) => void,
): void {
  const buttons = folds
    .filter(({ more, isOpen }) => more > 0 || isOpen)
    .toSorted((a, b) => a.index - b.index)
    .map((fold) => {
      const { axis, index, isOpen, more } = fold;
      const line = nameLine(fold);
      // A button is no wider than a cell, which has room for two digits.
      const text = `${isOpen ? '−' : '+'}${more < 100 ? more : '…'}`;
      const label = `${text}: ${isOpen ? 'hide' : 'show'} ${counted(more, 'more word')} on ${line}`;
      return (
        <button
          key={line}
          type="button"
          class="fold"
          style={{ '--at': layout[axis].centreOf(index) }}
          title={label}
          aria-label={label}
          aria-expanded={isOpen}
          onClick={() => onFold(line)}
        >
          {text}
        </button>
      );
    });
  render(buttons, holder);
}
