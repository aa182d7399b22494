import type { ButtonHTMLAttributes, VNode } from 'preact';

/** A button that submits no form. Without a class it looks like a link. */
export function Button(props: ButtonHTMLAttributes): VNode {
  return <button type="button" class="link" {...props} />;
}

interface SelectProps {
  options: readonly (readonly [value: string, text: string])[];
  value: string;
  onPick: (value: string) => void;
  label?: string;
}

export function Select({ options, value, onPick, label }: SelectProps): VNode {
  return (
    <select
      class="entry"
      aria-label={label}
      value={value}
      onChange={({ currentTarget }) => onPick(currentTarget.value)}
    >
      {options.map(([option, text]) => (
        <option key={option} value={option}>
          {withMinus(text)}
        </option>
      ))}
    </select>
  );
}

/** Numbers come with the hyphen that people type and that addresses hold, which is too short to read as a sign. */
export function withMinus(text = ''): string {
  return text.replace(/(^|[\s(])-(?=\d)/g, '$1−');
}
