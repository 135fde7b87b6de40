import type { VNode } from 'preact';
import { useState } from 'preact/hooks';

interface Props {
  readonly label: string;
  readonly value: number | undefined;
  readonly max?: number;
  readonly placeholder?: string;
  /** Gets each valid number as it is typed. */
  readonly onInput?: (value: number) => void;
  /** Gets the finished entry, which may be empty. */
  readonly onChange?: (value: number | undefined) => void;
}

/** A whole number from 1. What is typed stays as it is until the entry is finished, valid or not. */
export function NumberField({ label, value, max = Infinity, placeholder, onInput, onChange }: Props): VNode {
  const [typed, setTyped] = useState<string>();
  const numberIn = ({ valueAsNumber }: HTMLInputElement): number | undefined =>
    valueAsNumber >= 1 ? Math.min(max, Math.floor(valueAsNumber)) : undefined;
  return (
    <input
      type="number"
      min={1}
      max={max === Infinity ? undefined : max}
      aria-label={label}
      placeholder={placeholder}
      value={typed ?? value ?? ''}
      onInput={({ currentTarget }) => {
        const number = numberIn(currentTarget);
        setTyped(currentTarget.value);
        if (number !== undefined) onInput?.(number);
      }}
      onChange={({ currentTarget }) => {
        setTyped(undefined);
        onChange?.(numberIn(currentTarget));
      }}
    />
  );
}
