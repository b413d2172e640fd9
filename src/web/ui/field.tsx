import { type ComponentProps, type FormEvent, type ReactNode, useId } from 'react';
import styles from './field.module.css';

type FormProps = Omit<ComponentProps<'form'>, 'onSubmit'> & { readonly onSubmit: (fields: FormData) => void };

/** A form that the page handles itself. */
export function Form({ onSubmit, ...rest }: FormProps): ReactNode {
  function submit(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    onSubmit(new FormData(event.currentTarget));
  }
  return <form {...rest} onSubmit={submit} />;
}

interface Labelled {
  readonly label: string;
  /** Keeps the label for screen readers only. */
  readonly hideLabel?: boolean;
  readonly hint?: ReactNode;
  readonly error?: string | null;
}

interface ControlProps {
  readonly id: string;
  readonly className: string | undefined;
  readonly 'aria-describedby': string | undefined;
  readonly 'aria-invalid': true | undefined;
}

function Field(props: Labelled & { children: (control: ControlProps) => ReactNode }): ReactNode {
  const { label, hideLabel, hint, error, children } = props;
  const id = useId();
  const note = error || hint;
  return (
    <div className={styles.field}>
      <label htmlFor={id} className={hideLabel ? 'visually-hidden' : styles.label}>
        {label}
      </label>
      {children({
        id,
        className: styles.control,
        'aria-describedby': note ? `${id}-note` : undefined,
        'aria-invalid': error ? true : undefined,
      })}
      {note && (
        <p id={`${id}-note`} role={error ? 'alert' : undefined} className={error ? styles.error : styles.hint}>
          {note}
        </p>
      )}
    </div>
  );
}

export function TextField({ label, hideLabel, hint, error, ...rest }: Labelled & ComponentProps<'input'>): ReactNode {
  return <Field {...{ label, hideLabel, hint, error }}>{(control) => <input {...control} {...rest} />}</Field>;
}

export function TextArea({ label, hideLabel, hint, error, ...rest }: Labelled & ComponentProps<'textarea'>): ReactNode {
  return <Field {...{ label, hideLabel, hint, error }}>{(control) => <textarea {...control} {...rest} />}</Field>;
}

type SelectProps<Value> = Labelled &
  Omit<ComponentProps<'select'>, 'onChange' | 'children'> & {
    readonly options: Iterable<readonly [value: Value, label: string]>;
    readonly onChange?: (value: Value) => void;
  };

export function Select<Value extends string>(props: SelectProps<Value>): ReactNode {
  const { label, hideLabel, hint, error, options, onChange, ...rest } = props;
  return (
    <Field {...{ label, hideLabel, hint, error }}>
      {(control) => (
        <select {...control} {...rest} onChange={(event) => onChange?.(event.target.value as Value)}>
          {[...options].map(([value, text]) => (
            <option key={value} value={value}>
              {text}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

export function Checkbox(props: Pick<Labelled, 'label' | 'hint'> & ComponentProps<'input'>): ReactNode {
  const { label, hint, ...rest } = props;
  return (
    <label className={styles.checkbox}>
      <input type="checkbox" {...rest} />
      <span>
        {label}
        {hint && <small className={styles.hint}>{hint}</small>}
      </span>
    </label>
  );
}

interface ChoiceProps<Value extends string> {
  readonly label: string;
  readonly hideLabel?: boolean;
  readonly value: Value;
  readonly options: readonly { readonly value: Value; readonly label: string; readonly hint?: string }[];
  readonly onChange: (value: Value) => void;
}

/** A few options side by side: radio buttons that look like keys. */
export function Choice<Value extends string>(props: ChoiceProps<Value>): ReactNode {
  const { label, hideLabel, value, options, onChange } = props;
  const name = useId();
  return (
    <fieldset className={styles.choice}>
      <legend className={hideLabel ? 'visually-hidden' : styles.label}>{label}</legend>
      {options.map((option) => (
        <label key={option.value} className={styles.option}>
          <input type="radio" name={name} checked={option.value === value} onChange={() => onChange(option.value)} />
          {option.label}
          {option.hint && <small className={styles.hint}>{option.hint}</small>}
        </label>
      ))}
    </fieldset>
  );
}
