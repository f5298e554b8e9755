import { Link } from 'wouter';
import { path, withParams } from '../api/client';
import { fields, objects, text } from '../api/fields';
import { Button, Facts, Loaded, Notice, Table, Time } from '../design';
import type { Target } from '../editor/kinds';
import type { Stored } from '../editor/manifests';
import { NextRuns } from '../editor/NextRuns';
import { Preview } from '../editor/Preview';
import { startable } from '../editor/specs';
import { BASE } from '../shell/url';
import { isRequired, parametersOf, type Parameter } from '../submit/parameters';
import { PastRuns, RECENT_RUNS, usePastRuns } from '../trends/PastRuns';
import { BindingDiagram } from './BindingDiagram';

export function Overview({ target, stored, onEdit }: { target: Target; stored: Stored; onEdit: () => void }) {
  const { summary, object, references } = stored;
  const start = startable(object, references);
  const parameters = parametersOf(start, start.entrypoint);
  const [spec, status] = [fields(object, 'spec'), fields(object, 'status')];
  const labels = Object.entries(summary.labels ?? {});
  const refusals = objects(status.conditions).filter(({ type }) => type === 'SubmissionError');
  return (
    <>
      {summary.fault && (
        <Notice tone="bad">
          {summary.fault} <Button onClick={onEdit}>Show in the manifest</Button>
        </Notice>
      )}
      {refusals.map(({ message }, index) => (
        <Notice key={index} tone="bad">
          The last run could not be started: {text(message)}
        </Notice>
      ))}
      <div className="panes">
        <div className="stack">
          <section className="card stack" aria-label="Summary">
            {summary.title && <h2>{summary.title}</h2>}
            {summary.description && <p className="description">{summary.description}</p>}
            <Facts
              facts={[
                ['Created', <Time at={summary.created} absolute />],
                ['Entrypoint', start.entrypoint],
                [
                  'Address for events',
                  summary.binding && (
                    <code>POST {location.origin + BASE + path`/api/v1/events/${target.namespace}/`}DISCRIMINATOR</code>
                  ),
                ],
                ['Concurrency policy', summary.schedule && (text(spec.concurrencyPolicy) || 'Allow')],
                ['Runs only when', spec.when !== undefined && <code>{text(spec.when)}</code>],
                [
                  'Stops when',
                  spec.stopStrategy !== undefined && <code>{text(fields(spec.stopStrategy).expression)}</code>,
                ],
                [
                  'Scheduled runs',
                  summary.schedule && `${text(status.succeeded) || 0} succeeded, ${text(status.failed) || 0} failed`,
                ],
                [
                  'Labels',
                  labels.length > 0 && (
                    <span className="row">
                      {labels.map(([key, value]) => (
                        <span key={key} className="tag">
                          {key}={value}
                        </span>
                      ))}
                    </span>
                  ),
                ],
              ]}
            />
          </section>
          {parameters.length > 0 && <Parameters parameters={parameters} />}
          <RecentRuns target={target} />
        </div>
        <div className="stack">
          {summary.schedule && <NextRuns schedule={summary.schedule} />}
          {summary.binding ? (
            <BindingDiagram bindings={[summary]} />
          ) : (
            <Preview object={object} references={references} />
          )}
        </div>
      </div>
    </>
  );
}

function Parameters({ parameters }: { parameters: Parameter[] }) {
  return (
    <Table label="Parameters">
      <thead>
        <tr>
          <th>Parameter</th>
          <th>Default</th>
          <th className="wide-only">Description</th>
        </tr>
      </thead>
      <tbody className="definitions">
        {parameters.map((parameter) => (
          <tr key={parameter.name}>
            <td>{parameter.name}</td>
            <td>
              {isRequired(parameter) ? (
                <span className="tag">required</span>
              ) : parameter.source ? (
                `From ${parameter.source}`
              ) : (
                <code className="clamped">{parameter.initial}</code>
              )}
            </td>
            <td className="wide-only muted">{parameter.description}</td>
          </tr>
        ))}
      </tbody>
    </Table>
  );
}

function RecentRuns({ target: { kind, namespace, name } }: { target: Target }) {
  const label = `${kind.label}=${name}`;
  const query = usePastRuns(namespace, label, RECENT_RUNS);
  return (
    <section className="stack">
      <div className="row">
        <h2 className="grow">Recent runs</h2>
        <Link href={withParams(path`/workflows/${query.namespace}`, { label })}>
          All runs{query.namespace !== namespace && ` in ${query.namespace}`}
        </Link>
      </div>
      <Loaded query={query}>
        {(runs) => (runs.length > 0 ? <PastRuns runs={runs} /> : <p className="card muted">No runs were found.</p>)}
      </Loaded>
    </section>
  );
}
