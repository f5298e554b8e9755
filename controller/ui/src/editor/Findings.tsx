import { CircleCheck, CircleX, TriangleAlert } from 'lucide-react';
import { Button, plural } from '../design';
import type { Checked, Replacement } from './manifests';

interface Props {
  checked: Checked;
  /** Whether the text has changed since the check, so that the offsets no longer hold. */
  outdated: boolean;
  readOnly: boolean;
  onGo: (offset: number, changes?: Replacement[]) => void;
}

export function Findings({ checked: { findings = [], omitted }, outdated, readOnly, onGo }: Props) {
  const errors = findings.filter((finding) => finding.error).length;
  const warnings = findings.length - errors;
  const counts = [
    errors && plural(errors, 'error'),
    warnings && plural(warnings, 'warning'),
    omitted && `${omitted} more`,
  ];
  const [tone, Icon] = errors ? ['bad', CircleX] : warnings ? ['warn', TriangleAlert] : ['ok', CircleCheck];
  return (
    <section className="findings card" aria-label="Findings" aria-busy={outdated}>
      <p className={`status tone-${tone}`} role="status">
        <Icon aria-hidden />
        {counts.filter(Boolean).join(', ') || 'No problems found'}
      </p>
      <ul hidden={findings.length === 0}>
        {findings.map(({ from, line, error, rule, message, fixes = [] }, index) => (
          <li key={index}>
            <button type="button" className={`place tone-${error ? 'bad' : 'warn'}`} onClick={() => onGo(from)}>
              {error ? 'Error' : 'Warning'} on line {line}
            </button>{' '}
            {message} <code className="muted">{rule}</code>{' '}
            {!readOnly &&
              fixes.map(({ title, changes }) => (
                <Button key={title} disabled={outdated} onClick={() => onGo(from, changes)}>
                  {title}
                </Button>
              ))}
          </li>
        ))}
      </ul>
    </section>
  );
}
