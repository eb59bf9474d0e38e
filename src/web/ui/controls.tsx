import type { ComponentChildren, JSX } from 'preact';
import { useId } from 'preact/hooks';

interface ButtonProps {
  readonly kind?: 'primary' | 'quiet';
  readonly disabled?: boolean;
  readonly label?: string;
  readonly children: ComponentChildren;
  onClick(): unknown;
}

/** Says whether the page or dialog around a button is free of mistyped numbers, and points to one if it is not. */
export function isFilledInRightly(button: Element): boolean {
  const wrong = button.closest('dialog, main')?.querySelector<HTMLInputElement>('input:invalid');
  return wrong?.reportValidity() ?? true;
}

export function Button({ kind, disabled, label, onClick, children }: ButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class={`button ${kind ?? ''}`}
      disabled={disabled}
      aria-label={label}
      onClick={({ currentTarget }) => (kind !== 'primary' || isFilledInRightly(currentTarget)) && onClick()}
    >
      {children}
    </button>
  );
}

/** Makes all of its parent something to tap. */
export function Covering({ label, onTap }: { label: string; onTap(): void }): JSX.Element {
  return <button type="button" class="covering" aria-label={label} title={label} onClick={onTap} />;
}

export interface ControlProps<Value> {
  readonly label: string;
  readonly value: Value;
  onChange(value: Value): void;
}

export function TextField({
  label,
  value,
  hint,
  rows,
  list,
  longest,
  pattern,
  onChange,
}: ControlProps<string> & {
  hint?: string;
  rows?: number;
  list?: readonly string[];
  longest?: number;
  /** What is typed holds the form back until it fits. */
  pattern?: string;
}): JSX.Element {
  const id = useId();
  const shared = {
    id,
    value,
    placeholder: hint,
    maxLength: longest,
    onInput: (event: { currentTarget: { value: string } }) => onChange(event.currentTarget.value),
  };
  return (
    <div class="field">
      <label for={id}>{label}</label>
      {rows ? (
        <textarea rows={rows} {...shared} />
      ) : (
        <input
          autocomplete="off"
          pattern={pattern}
          title={pattern && hint}
          list={list && `${id}-list`}
          {...shared}
        />
      )}
      {list && (
        <datalist id={`${id}-list`}>
          {list.map((each) => (
            <option key={each} value={each} />
          ))}
        </datalist>
      )}
    </div>
  );
}

export interface MenuOption<Value> {
  readonly value: Value;
  readonly label: string;
  readonly detail?: string;
  /** In a menu, the heading that it stands under. Those that have one come last, and together. */
  readonly group?: string;
}

export function Select<Value extends string>({
  label,
  value,
  items,
  onChange,
}: ControlProps<Value> & { items: readonly MenuOption<Value>[] }): JSX.Element {
  const id = useId();
  const optionsIn = (group?: string): JSX.Element[] =>
    items
      .filter((item) => item.group === group)
      .map((item) => (
        <option key={item.value} value={item.value}>
          {item.label}
        </option>
      ));
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select
        id={id}
        value={value}
        onChange={({ currentTarget }) => onChange(items[currentTarget.selectedIndex]?.value ?? value)}
      >
        {optionsIn()}
        {[...new Set(items.flatMap(({ group }) => group ?? []))].map((group) => (
          <optgroup key={group} label={group}>
            {optionsIn(group)}
          </optgroup>
        ))}
      </select>
    </div>
  );
}

export function Tick({
  label,
  detail,
  value,
  onChange,
  group,
}: ControlProps<boolean> & { detail?: string; group?: string }): JSX.Element {
  return (
    <label class="tick">
      <input
        type={group ? 'radio' : 'checkbox'}
        name={group}
        checked={value}
        onChange={({ currentTarget }) => onChange(currentTarget.checked)}
      />
      <span>
        {label}
        {detail && <small> {detail}</small>}
      </span>
    </label>
  );
}

export function OneOf<Value>({
  label,
  value,
  items,
  onChange,
}: ControlProps<Value> & { items: readonly MenuOption<Value>[] }): JSX.Element {
  const group = useId();
  return (
    <fieldset>
      <legend>{label}</legend>
      {items.map((item) => (
        <Tick
          key={item.label}
          {...item}
          group={group}
          value={item.value === value}
          onChange={() => onChange(item.value)}
        />
      ))}
    </fieldset>
  );
}

export function SomeOf({
  label,
  value,
  items,
  onChange,
}: ControlProps<readonly string[]> & { items: readonly MenuOption<string>[] }): JSX.Element {
  return (
    <fieldset>
      <legend>{label}</legend>
      {items.map((item) => (
        <Tick
          key={item.value}
          {...item}
          value={value.includes(item.value)}
          onChange={(on) =>
            onChange(on ? [...value, item.value] : value.filter((each) => each !== item.value))
          }
        />
      ))}
    </fieldset>
  );
}
