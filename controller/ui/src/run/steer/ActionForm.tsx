import { useState, type FormEvent, type ReactNode } from 'react';
import { messageOf } from '../../api/client';
import type { Fields } from '../../api/fields';
import { Button, Notice } from '../../design';
import { ParameterField } from '../../submit/ParameterField';
import { parameter } from '../../submit/parameters';
import '../../submit/submit.css';

interface Props {
  action: string;
  danger?: boolean;
  /** The button beside the one that submits. */
  other: ReactNode;
  onSubmit: () => Promise<void>;
  children: ReactNode;
}

/** A form that is sent once, and that keeps what was typed if the server refuses. */
export function ActionForm({ action, danger, other, onSubmit, children }: Props) {
  const [isBusy, setBusy] = useState(false);
  const [error, setError] = useState<string>();
  const submit = (event: FormEvent) => {
    event.preventDefault();
    setBusy(true);
    onSubmit()
      .catch((refusal: unknown) => setError(messageOf(refusal)))
      .finally(() => setBusy(false));
  };
  return (
    <form className="stack submit-form action-form" onSubmit={submit}>
      {children}
      {error && <Notice tone="bad">{error}</Notice>}
      <div className="row dialog-actions">
        {other}
        <Button type="submit" variant={danger ? 'danger' : 'primary'} disabled={isBusy}>
          {action}
        </Button>
      </div>
    </form>
  );
}

/** The submit form's controls for some parameters, with each one's value and whether the user changed it. */
export function useParameterFields(declared: readonly Fields[]) {
  const [typed, setTyped] = useState(new Map<string, string>());
  const values = declared.map((each) => {
    const read = parameter(each, {}, false);
    const value = typed.get(read.name) ?? read.initial;
    return { read, name: read.name, value, isChanged: value !== read.initial && (Boolean(value) || !read.source) };
  });
  const controls = values.map(({ read, name, value }) => (
    <ParameterField
      key={name}
      parameter={read}
      value={value}
      onChange={(next) => setTyped(new Map(typed).set(name, next))}
    />
  ));
  return { values, controls };
}
