import { render } from 'preact';
import { counted } from '../../core/wording';
import { nameLine } from '../../render/crowding';
import type { Fold } from '../../render/layout';

/** The buttons that open and close very crowded lines. They stand in a ruler, so that they are always in view. */
export function showFoldButtons(
  holder: HTMLElement,
  folds: readonly Fold[],
  onFold: (line: string) => void,
): void {
  const buttons = folds
    .toSorted((a, b) => a.index - b.index)
    .map((fold) => {
      const { isOpen, more, middle } = fold;
      const line = nameLine(fold);
      const text = `${isOpen ? '−' : '+'}${more}`;
      const label = `${text}: ${isOpen ? 'hide' : 'show'} ${counted(more, 'more word')} on ${line}`;
      return (
        <button
          key={line}
          type="button"
          class="fold"
          style={{ '--at': middle }}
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
