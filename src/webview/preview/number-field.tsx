import type { VNode } from 'preact';
import { useState } from 'preact/hooks';

interface NumberFieldProps {
  readonly label: string;
  readonly value: number | undefined;
  readonly max?: number;
  readonly placeholder?: string;
  /** Gets what is typed, in range or not, so that the form can say what is wrong. An empty field is NaN. */
  readonly onInput?: (value: number) => void;
  /** Gets the finished entry, or nothing if that is not a number from 1. */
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
