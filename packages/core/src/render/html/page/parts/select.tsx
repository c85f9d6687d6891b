import type { VNode } from 'preact';

interface SelectProps {
  label: string;
  name?: string;
  value: string;
  /** Each is a value, or a value and its text. */
  options: (string | [string, string])[];
  onChange: (value: string) => void;
}

export function Select({ label, name, value, options, onChange }: SelectProps): VNode {
  return (
    <label>
      <span>{label}</span>
      {/* Back would otherwise restore a choice without telling the page. */}
      <select autocomplete="off" name={name} value={value} onChange={(event) => onChange(event.currentTarget.value)}>
        {options.map((option) => {
          const [own, text] = typeof option === 'string' ? [option, option] : option;
          return (
            <option key={own} value={own}>
              {text}
            </option>
          );
        })}
      </select>
    </label>
  );
}
