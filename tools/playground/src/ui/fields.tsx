import type { VNode } from 'preact';
import { useId } from 'preact/hooks';

export interface ChoiceProps<Value extends string> {
  readonly label: string;
  readonly options: readonly Value[];
  readonly value: Value;
  readonly disabled?: boolean;
  labelOf?(value: Value): string;
  onChange(value: Value): void;
}

export function Select<Value extends string>(props: ChoiceProps<Value>): VNode {
  const { label, options, labelOf = String, value, disabled, onChange } = props;
  return (
    <select
      aria-label={label}
      value={value}
      disabled={disabled}
      onChange={({ currentTarget }) => onChange(currentTarget.value as Value)}
    >
      {options.map((option) => (
        <option value={option}>{labelOf(option)}</option>
      ))}
    </select>
  );
}

/** Radio buttons, side by side. */
export function Segments<Value extends string>(props: ChoiceProps<Value>): VNode {
  const { label, options, labelOf = String, value, onChange } = props;
  const name = useId();
  return (
    <div class="segments" role="radiogroup" aria-label={label}>
      {options.map((option) => (
        <label>
          <input type="radio" name={name} checked={option === value} onChange={() => onChange(option)} />
          {labelOf(option)}
        </label>
      ))}
    </div>
  );
}

export function Toggle(props: { label: string; isOn: boolean; onChange(isOn: boolean): void }): VNode {
  return (
    <label class="toggle">
      <input
        type="checkbox"
        checked={props.isOn}
        onChange={({ currentTarget }) => props.onChange(currentTarget.checked)}
      />
      {props.label}
    </label>
  );
}
