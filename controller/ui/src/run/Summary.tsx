import { useState, type ReactNode } from 'react';
import { Link } from 'wouter';
import { path, withParams } from '../api/client';
import { fields, objects, text } from '../api/fields';
import { ARGO } from '../api/model';
import { Button, Duration, Facts, formatDuration, Time } from '../design';
import { descendants } from '../graph/item';
import { effectiveSpec } from '../graph/templates';
import { Artifact } from './artifacts/Artifacts';
import { readable } from './cause';
import { Parameters } from './Parameters';
import { pathOf } from './pods';
import type { Run } from './run';
import { LongText } from './text';

const ARTIFACTS_PER_PAGE = 50;

/** The labels that say where a run came from, and the pages of those objects. */
const ORIGINS = [
  ['Template', 'workflow-template', 'workflow-templates'],
  ['Cluster template', 'cluster-workflow-template', 'cluster-workflow-templates'],
  ['Schedule', 'cron-workflow', 'cron-workflows'],
  ['Event binding', 'workflow-event-binding', 'workflow-event-bindings'],
  ['Resubmitted from', 'resubmitted-from-workflow', 'workflows'],
] as const;

/** Links to what a run came from. */
export function originsOf(run: Run): { kind: string; label: string; href: string }[] {
  const labels = fields(run.workflow, 'metadata', 'labels');
  const reference = fields(run.workflow, 'spec', 'workflowTemplateRef');
  const referred = reference.clusterScope === true ? 'cluster-workflow-template' : 'workflow-template';
  return ORIGINS.flatMap(([kind, key, section]) => {
    const label = text(labels[ARGO + key] ?? (key === referred ? reference.name : ''));
    const href = section.startsWith('cluster')
      ? path`/${section}/${label}`
      : path`/${section}/${run.namespace}/${label}`;
    return label ? [{ kind, label, href }] : [];
  });
}

function Section({ title, children }: { title: string; children: ReactNode }) {
  return (
    <section className="card stack">
      <h2>{title}</h2>
      {children}
    </section>
  );
}

export function Summary({ run }: { run: Run }) {
  const [limit, setLimit] = useState(ARTIFACTS_PER_PAGE);
  const status = fields(run.workflow, 'status');
  const spec = effectiveSpec(run.workflow);
  const labels = fields(run.workflow, 'metadata', 'labels');
  const annotations = Object.entries(fields(run.workflow, 'metadata', 'annotations'));
  const [from, to] = [text(status.startedAt), text(status.finishedAt)];
  const artifacts = descendants(run.tree.top).flatMap((item) =>
    item.node?.type === 'Pod'
      ? objects(fields(item.node.json.outputs).artifacts)
          .filter((artifact) => artifact.name !== 'main-logs')
          .map((artifact) => ({ item, artifact }))
      : [],
  );
  const list = (parts: string[]) => parts.filter(Boolean).join(', ');
  const widget = new URL(
    withParams(path`widgets/workflow-graphs/${run.namespace}`, { name: run.name }),
    document.baseURI,
  ).href;

  return (
    <div className="run-summary">
      <Section title="Run">
        <Facts
          facts={[
            ['Message', readable(text(status.message), run.tree)],
            ['Started', from && <Time at={from} absolute />],
            ['Finished', to && <Time at={to} absolute />],
            ['Duration', from && <Duration from={from} to={to} />],
            [
              'Estimated',
              !run.isOver &&
                Number(status.estimatedDuration) > 0 &&
                formatDuration(Number(status.estimatedDuration) * 1000),
            ],
            ['Nodes', list([...run.tree.top.counts].map(([state, count]) => `${count} ${state.toLowerCase()}`))],
            ...originsOf(run).map(({ kind, label, href }): [string, ReactNode] => [
              kind,
              <Link href={href}>{label}</Link>,
            ]),
            ['Creator', text(labels[`${ARGO}creator-preferred-username`] ?? labels[`${ARGO}creator`])],
            ['Entrypoint', text(spec.entrypoint)],
            ['Service account', text(spec.serviceAccountName)],
            [
              'Resource use',
              list(
                Object.entries(fields(status.resourcesDuration)).map(
                  ([name, seconds]) => `${name} ${formatDuration(Number(seconds) * 1000)}`,
                ),
              ),
            ],
            [
              'Conditions',
              list(objects(status.conditions).map((each) => (each.status === 'True' ? text(each.type) : ''))),
            ],
            ['Stored in', list([run.isInCluster ? 'the cluster' : '', run.isInArchive ? 'the archive' : ''])],
            ['Uid', run.uid],
            ['Embeddable graph', <a href={widget}>{widget}</a>],
          ]}
        />
      </Section>
      {objects(fields(spec.arguments).parameters).length > 0 && (
        <Section title="Parameters">
          <Parameters of={spec.arguments} />
        </Section>
      )}
      {objects(fields(status.outputs).parameters).length > 0 && (
        <Section title="Outputs">
          <Parameters of={status.outputs} />
        </Section>
      )}
      {artifacts.length > 0 && (
        <Section title="Artifacts">
          {artifacts.slice(0, limit).map(({ item, artifact }) => (
            <Artifact
              key={`${item.key} ${text(artifact.name)}`}
              run={run}
              nodeId={item.node?.id ?? ''}
              side="outputs"
              artifact={artifact}
              owner={pathOf(item)}
            />
          ))}
          {artifacts.length > limit && (
            <Button onClick={() => setLimit(limit * 4)}>Show more of {artifacts.length}</Button>
          )}
        </Section>
      )}
      <Section title="Labels and annotations">
        <div className="row">
          {Object.entries(labels).map(([key, value]) => (
            <Link
              key={key}
              className="tag"
              href={withParams(path`/workflows/${run.namespace}`, { label: `${key}=${text(value)}` })}
            >
              {key}={text(value)}
            </Link>
          ))}
        </div>
        {annotations.map(([key, value]) => (
          <div key={key} className="parameter">
            <span className="muted">{key}</span>
            <LongText text={text(value)} limit={300} />
          </div>
        ))}
      </Section>
    </div>
  );
}
