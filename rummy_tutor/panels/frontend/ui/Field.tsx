import "./field.css";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";

export function Field(props: { label: string; wide?: boolean; children: ComponentChildren }) {
  const { label, wide, children } = props;
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: the control is among the children
    <label class="rt-field" data-wide={wide}>
      <span>{label}</span>
      {children}
    </label>
  );
}

interface SelectProps {
  label: string;
  name?: string;
  options: { value: string | number; label: string }[];
  /** What is chosen at first. */
  usual?: string | number;
  /** What is chosen now, if the caller keeps track. */
  value?: string | number;
  onChange?(value: string): void;
}

export function Select({ label, name, options, usual, value, onChange }: SelectProps) {
  const [picked, setPicked] = useState(usual);
  const chosen = options.find((option) => String(option.value) === String(value ?? picked));
  return (
    <Field label={label}>
      <select
        class="rt-input"
        name={name}
        value={(chosen ?? options[0])?.value}
        onChange={({ currentTarget }) => {
          setPicked(currentTarget.value);
          onChange?.(currentTarget.value);
        }}
      >
        {options.map((option) => (
          <option key={option.value} value={option.value}>
            {option.label}
          </option>
        ))}
      </select>
    </Field>
  );
}
