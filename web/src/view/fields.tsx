// Labelled controls. None holds a value: each shows the state's, and reports a change.

import { type ComponentChildren, createContext, type VNode } from "preact";
import { useContext } from "preact/hooks";
import { labelOf, LABELS } from "./words";

export type Option = readonly [value: string, label: string];

export interface Bound<Value> {
  label: string;
  value: Value;
  onChange: (value: Value) => void;
}

/** The labels of the controls that an error names. */
export const AtFault = createContext<readonly (string | undefined)[]>([]);

/** Some browsers send text away to check its spelling or translate it, and some keep it to offer again. */
export const PRIVATE_TEXT = { autocomplete: "off", spellcheck: false, translate: false, dir: "auto" } as const;

export function optionsOf(names: readonly string[], labels: Record<string, string> = {}): Option[] {
  return names.map((name) => [name, labels[name] ?? labelOf(name)]);
}

/** Ties a control to the value of its name. */
export function binder<Values>(
  values: Values,
  change: (changes: Partial<Values>) => void,
): <Name extends keyof Values & keyof typeof LABELS>(name: Name) => Bound<Values[Name]> {
  return (name) => ({
    label: LABELS[name],
    value: values[name],
    onChange: (value) => change({ [name]: value } as unknown as Partial<Values>),
  });
}

export function useClass(usual: string, label: string): string {
  return useContext(AtFault).includes(label) ? `${usual} at-fault` : usual;
}

export function Menu(props: Bound<string> & { options: readonly Option[]; isInline?: boolean }): VNode {
  return (
    <label class={useClass(props.isInline === true ? "field inline" : "field", props.label)}>
      <span>{props.label}</span>
      <select
        aria-label={props.label}
        value={props.value}
        onInput={(event) => props.onChange(event.currentTarget.value)}
      >
        {props.options.map(([value, text]) => (
          <option value={value}>{text}</option>
        ))}
      </select>
    </label>
  );
}

interface BoxesProps {
  type: "radio" | "checkbox";
  label: string;
  options: readonly Option[];
  chosen: readonly string[];
  onPress: (value: string) => void;
  isInline?: boolean;
}

function Boxes({ type, label, options, chosen, onPress, isInline }: BoxesProps): VNode {
  return (
    <fieldset class={useClass(isInline === true ? "field inline" : "field", label)}>
      <legend>{label}</legend>
      <div class={type === "radio" ? "segments" : "chips"}>
        {options.map(([value, text]) => (
          <label key={value}>
            <input type={type} name={label} checked={chosen.includes(value)} onInput={() => onPress(value)} />
            <span>{text}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

/** One of a few. */
export function Segments(props: Bound<string> & { options: readonly Option[]; isInline?: boolean }): VNode {
  return <Boxes {...props} type="radio" chosen={[props.value]} onPress={props.onChange} />;
}

/** Any of several. */
export function Chips({ value, onChange, ...rest }: Bound<string[]> & { options: readonly Option[] }): VNode {
  const toggle = (one: string): void =>
    onChange(value.includes(one) ? value.filter((other) => other !== one) : [...value, one]);
  return <Boxes {...rest} type="checkbox" chosen={value} onPress={toggle} />;
}

export function Tick({ label, value, onChange, spoken }: Bound<boolean> & { spoken?: string }): VNode {
  return (
    <label class={useClass("tick", label)}>
      <input type="checkbox" aria-label={spoken} checked={value} onInput={() => onChange(!value)} />
      <span>{label}</span>
    </label>
  );
}

export function Words(props: Bound<string> & { example?: string; lines?: number; isNumber?: boolean }): VNode {
  const shared = { ...PRIVATE_TEXT, "aria-label": props.label, placeholder: props.example, value: props.value };
  const onInput = (event: { currentTarget: { value: string } }): void => props.onChange(event.currentTarget.value);
  return (
    <label class={useClass("field", props.label)}>
      <span>{props.label}</span>
      {props.lines === undefined ? (
        <input {...shared} type="text" inputmode={props.isNumber === true ? "numeric" : "text"} onInput={onInput} />
      ) : (
        <textarea {...shared} rows={props.lines} onInput={onInput} />
      )}
    </label>
  );
}

interface ButtonProps {
  children: ComponentChildren;
  onPress: () => unknown;
  isAllowed?: boolean;
  class?: string;
  spoken?: string;
}

/** Unlike a disabled button, one that is not allowed keeps the keyboard's focus. */
export function Button({ children, onPress, isAllowed = true, spoken, ...rest }: ButtonProps): VNode {
  return (
    <button
      type="button"
      {...rest}
      aria-label={spoken}
      aria-disabled={!isAllowed}
      onClick={() => isAllowed && onPress()}
    >
      {children}
    </button>
  );
}

export function Card({ heading, children }: { heading: string; children: ComponentChildren }): VNode {
  return (
    <div class="card">
      <h2 tabindex={-1}>{heading}</h2>
      {children}
    </div>
  );
}

export function Fold({ summary, children }: { summary: string; children: ComponentChildren }): VNode {
  return (
    <details>
      <summary>{summary}</summary>
      <div class="stack">{children}</div>
    </details>
  );
}
