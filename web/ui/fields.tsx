// Form controls: native inputs underneath, for keyboards and screen readers.
import type { ComponentChildren } from "preact";
import { useId, useState } from "preact/hooks";

export function Section({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <section class="section">
      <h2>{title}</h2>
      {children}
    </section>
  );
}

interface ChoiceProps<T> {
  label: string;
  value: T;
  options: {
    value: T;
    label: string;
    note?: string;
    lang?: string;
    disabled?: boolean;
    picture?: ComponentChildren;
  }[];
  onChange(value: T): void;
  kind?: "cards" | "pairs";
}

/** One of a few options, all on show. */
export function Choice<T>({ label, value, options, onChange, kind }: ChoiceProps<T>) {
  const name = useId();
  return (
    <fieldset class={`choice ${kind ?? ""}`}>
      <legend>{label}</legend>
      <div>
        {options.map((option, index) => (
          <label key={String(option.value)} lang={option.lang}>
            <input
              type="radio"
              name={name}
              disabled={option.disabled}
              checked={option.value === value}
              aria-label={option.label}
              aria-describedby={option.note && `${name}-${index}`}
              onChange={() => onChange(option.value)}
            />
            {option.picture}
            <strong>{option.label}</strong>
            {option.note && <small id={`${name}-${index}`}>{option.note}</small>}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function Switch(props: {
  label: string;
  note?: string;
  on: boolean;
  onChange(on: boolean): void;
}) {
  const id = useId();
  return (
    <label class="switch">
      <span>
        <strong>{props.label}</strong>
        {props.note && <small id={id}>{props.note}</small>}
      </span>
      <input
        type="checkbox"
        role="switch"
        checked={props.on}
        aria-checked={props.on}
        aria-label={props.label}
        aria-describedby={props.note && id}
        onChange={(event) => props.onChange(event.currentTarget.checked)}
      />
    </label>
  );
}

interface SliderProps {
  label: string;
  text: string;
  value: number;
  range: [least: number, most: number, step: number];
  onChange(value: number): void;
}

export function Slider({ label, text, value, range: [min, max, step], onChange }: SliderProps) {
  return (
    <label class="slider">
      <span>
        {label} <b>{text}</b>
      </span>
      <input
        type="range"
        {...{ min, max, step, value }}
        aria-label={label}
        aria-valuetext={text}
        onInput={(event) => onChange(event.currentTarget.valueAsNumber)}
      />
    </label>
  );
}

interface TextProps {
  label: string;
  value: string;
  /** The most characters that can be typed. */
  longest: number;
  placeholder?: string;
  /** A code or an ID, which runs left to right in every language. */
  code?: boolean;
  type?: "password" | "date" | "datetime-local";
  autocomplete?: string;
  onChange(value: string): void;
}

export function TextField(props: TextProps) {
  const { label, value, longest, placeholder, code, type = "text", autocomplete = "off" } = props;
  return (
    <label class="text-field">
      <span>{label}</span>
      <input
        {...{ type: type as "text", value, placeholder, autocomplete }}
        maxLength={longest}
        dir={code ? "ltr" : undefined}
        spellcheck={false}
        onInput={(event) => props.onChange(event.currentTarget.value)}
      />
    </label>
  );
}

export function Select(props: {
  label: string;
  value: string;
  options: [value: string, label: string][];
  onChange(value: string): void;
}) {
  return (
    <label class="text-field">
      <span>{props.label}</span>
      <select
        aria-label={props.label}
        value={props.value}
        onChange={(event) => props.onChange(event.currentTarget.value)}
      >
        {props.options.map(([value, label]) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </select>
    </label>
  );
}

export function FileButton({ label, onFile }: { label: string; onFile(file: File): void }) {
  return (
    <label class="button file">
      {label}
      <input
        type="file"
        onChange={({ currentTarget }) => {
          const file = currentTarget.files?.[0];
          if (file) onFile(file);
          currentTarget.value = ""; // so that the same file can be chosen again
        }}
      />
    </label>
  );
}

/** A section that opens on a tap. Its content is made only while it is open. */
export function Fold(props: { title: string; isOpen?: boolean; content(): ComponentChildren }) {
  const [isOpen, setOpen] = useState(props.isOpen);
  return (
    <details open={isOpen} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{props.title}</summary>
      {isOpen && props.content()}
    </details>
  );
}
