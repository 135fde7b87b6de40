/** The buttons, the fields and the header that the pages share. */
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { CollectionPlace, NavigationStep } from '../protocol/navigation';
import type { Board } from './board/board';

interface ClickableProps {
  readonly onClick: (event: MouseEvent) => void;
  readonly disabled?: boolean;
}

interface ButtonProps extends ClickableProps {
  readonly kind?: 'primary' | 'secondary' | 'flat' | 'link';
  readonly children: ComponentChildren;
}

interface IconButtonProps extends ClickableProps {
  readonly icon: string;
  readonly label: string;
  readonly tabIndex?: number;
}

interface NoteProps {
  readonly icon: string;
  readonly text: string;
  /** Buttons that act on the note. */
  readonly children?: ComponentChildren;
}

export function Icon({ name }: { readonly name: string }): VNode {
  return <span class={`codicon codicon-${name}`} aria-hidden="true" />;
}

export function Button({ kind = 'secondary', ...props }: ButtonProps): VNode {
  return <button type="button" class={kind} {...props} />;
}

export function IconButton({ icon, label, ...props }: IconButtonProps): VNode {
  return (
    <button type="button" class="icon" title={label} aria-label={label} {...props}>
      <Icon name={icon} />
    </button>
  );
}

/** A message above the board. */
export function Note({ icon, text, children }: NoteProps): VNode {
  return (
    <div class="note">
      <Icon name={icon} />
      <p>{text}</p>
      {children}
    </div>
  );
}

/** Mounts the board, which is no preact component, in the component tree. */
export function BoardSlot({ board }: { readonly board: Board }): VNode {
  const slot = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => slot.current?.replaceChildren(board.element), [board]);
  return <div class="board-slot" ref={slot} />;
}

interface PageHeaderProps {
  readonly title: string;
  readonly summary: string;
  readonly place: CollectionPlace;
  readonly board: Board;
  readonly onMove: (move: NavigationStep) => void;
  /** More tools, after those for zoom. */
  readonly children?: ComponentChildren;
}

/** The top of a page: which puzzle this is, the way to the others, and zoom. */
export function PageHeader({ title, summary, place, board, onMove, children }: PageHeaderProps): VNode {
  const disabled = !place.hasOthers;
  return (
    <header>
      <div>
        <h1 dir="auto">{title}</h1>
        <nav class="tools" aria-label="Puzzles">
          <IconButton
            icon="chevron-left"
            label="Previous"
            disabled={disabled}
            onClick={() => onMove('previous')}
          />
          <span class="place" role="status">
            {place.label}
          </span>
          <IconButton icon="chevron-right" label="Next" disabled={disabled} onClick={() => onMove('next')} />
          <Button kind="flat" disabled={disabled} onClick={() => onMove('random')}>
            Random
          </Button>
        </nav>
      </div>
      <div>
        <p class="summary">{summary}</p>
        <div class="tools">
          <IconButton icon="zoom-out" label="Zoom out" onClick={() => board.zoomBy(-1)} />
          <IconButton icon="screen-full" label="Fit to the panel" onClick={() => board.setZoom('whole')} />
          <IconButton icon="zoom-in" label="Zoom in" onClick={() => board.zoomBy(1)} />
          {children}
        </div>
      </div>
    </header>
  );
}

interface NumberFieldProps {
  readonly label: string;
  readonly value: number | undefined;
  readonly max?: number;
  readonly placeholder?: string;
  /** Gets what is typed, in range or not, so that the form can say what is wrong. An empty field is NaN. */
  readonly onInput?: (value: number) => void;
  /** Gets the finished entry, or `undefined` if that is not a number of at least 1. */
  readonly onChange?: (value: number | undefined) => void;
}

/** A field for a whole number from 1. What is typed stays as it is until the entry is finished. */
export function NumberField({ label, value, max, placeholder, onInput, onChange }: NumberFieldProps): VNode {
  const [typed, setTyped] = useState<string>();
  return (
    <input
      type="number"
      min={1}
      max={max}
      aria-label={label}
      placeholder={placeholder}
      value={typed ?? (value === undefined || Number.isNaN(value) ? '' : value)}
      onInput={({ currentTarget }) => {
        setTyped(currentTarget.value);
        onInput?.(currentTarget.valueAsNumber);
      }}
      onChange={({ currentTarget: { valueAsNumber } }) => {
        setTyped(undefined);
        onChange?.(valueAsNumber >= 1 ? Math.floor(valueAsNumber) : undefined);
      }}
    />
  );
}
