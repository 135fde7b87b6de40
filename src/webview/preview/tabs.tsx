import type { VNode } from 'preact';
import { AnswersPane } from './answers-pane';
import { DictionaryPane } from './dictionary-pane';
import type { PaneProps } from './page';
import type { TabName } from './state';

const TABS: readonly { readonly name: TabName; readonly label: string }[] = [
  { name: 'answers', label: 'Word list' },
  { name: 'dictionary', label: 'Dictionary' },
];

/** Switches between the two panes. A judge's input has no tabs until the dictionary is asked for. */
export function Tabs(props: PaneProps): VNode {
  const { state, picture, dispatch } = props;
  const { tab } = state.choices;
  const hasTabs = !picture.isJudgeInput || state.search.id > 0;
  const select = (name: TabName): void => dispatch({ type: 'set', changes: { tab: name } });
  const onKeyDown = ({ key }: KeyboardEvent): void => {
    if (key !== 'ArrowLeft' && key !== 'ArrowRight') return;
    const other = tab === 'answers' ? 'dictionary' : 'answers';
    select(other);
    document.getElementById(`tab-${other}`)?.focus();
  };
  return (
    <div class="side">
      {hasTabs && (
        <div role="tablist" onKeyDown={onKeyDown}>
          {TABS.map(({ name, label }) => (
            <button
              key={name}
              type="button"
              class="tab"
              role="tab"
              id={`tab-${name}`}
              aria-selected={name === tab}
              tabIndex={name === tab ? 0 : -1}
              onClick={() => select(name)}
            >
              {label}
            </button>
          ))}
        </div>
      )}
      <div {...(hasTabs && { role: 'tabpanel', 'aria-labelledby': `tab-${tab}` })}>
        {tab === 'answers' ? <AnswersPane {...props} /> : <DictionaryPane {...props} />}
      </div>
    </div>
  );
}
