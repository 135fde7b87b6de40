/** The small components that both pages are made of. */
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Board } from './board/board';

interface BannerAction {
  readonly onClick: (event: MouseEvent) => void;
  readonly disabled?: boolean;
}

interface ButtonProps extends BannerAction {
  readonly kind?: 'primary' | 'secondary' | 'flat' | 'link';
  readonly children: ComponentChildren;
}

interface IconButtonProps extends BannerAction {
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

/** Puts the board, which draws itself, among components. */
export function BoardSlot({ board }: { readonly board: Board }): VNode {
  const slot = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => slot.current?.replaceChildren(board.element), [board]);
  return <div class="board-slot" ref={slot} />;
}
