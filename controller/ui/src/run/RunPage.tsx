import { useCallback, useMemo, useState, type ReactNode } from 'react';
import { useParams } from 'wouter';
import { path } from '../api/client';
import { fields, text } from '../api/fields';
import { ARGO } from '../api/model';
import { useCan } from '../api/permissions';
import { isFailure } from '../api/phases';
import { Boundary, Duration, Empty, Loaded, Page, Status, Tabs, Time } from '../design';
import { Graph } from '../graph/Graph';
import { idOf, type Item } from '../graph/item';
import { useFolds } from '../graph/useFolds';
import { useUrlParams } from '../shell/url';
import { causeOf } from './cause';
import { Events } from './Events';
import { Links } from './Links';
import { LogsTab } from './logs/LogsTab';
import { Manifest } from './Manifest';
import { NodePanel } from './node/NodePanel';
import { Notices } from './Notices';
import { useRun, type Run } from './run';
import './run.css';
import { Actions } from './steer/Actions';
import { originsOf, Summary } from './Summary';
import { Timeline } from './Timeline';
import { useView } from './view';

export default function RunPage() {
  const { namespace = '', name = '' } = useParams();
  const [params] = useUrlParams();
  const [view, show] = useView();
  const query = useRun(namespace, name, params.get('uid') ?? '');
  const run = query.data;
  const origin = run ? originsOf(run).filter(({ kind }) => kind !== 'Resubmitted from') : [];
  return (
    <Page
      fill
      title={name}
      parents={[
        { label: 'Workflows', href: '/workflows' },
        { label: namespace, href: path`/workflows/${namespace}` },
        ...origin,
      ]}
      badge={run && <Badge run={run} />}
      actions={
        run && (
          <Boundary resetOn={run}>
            <Links scope="workflow" run={run} />
            <Actions run={run} dialog={view.dialog} show={show} />
          </Boundary>
        )
      }
    >
      <Loaded query={query}>{(loaded) => <RunViews key={loaded.uid} run={loaded} />}</Loaded>
    </Page>
  );
}

function Badge({ run }: { run: Run }) {
  const { startedAt, finishedAt } = fields(run.workflow, 'status');
  const { suspend, shutdown } = fields(run.workflow, 'spec');
  const isSuspended = !run.isOver && !shutdown && (suspend === true || run.waiting.length > 0);
  return (
    <>
      <Status phase={isSuspended ? 'Suspended' : run.phase} />
      {!run.isOver && Boolean(shutdown) && <span className="tag">Stopping</span>}
      {!run.isInCluster && run.isInArchive && <span className="tag">Archived</span>}
      {Boolean(startedAt) && (
        <span className="muted">
          <Duration from={text(startedAt)} to={text(finishedAt)} />, started <Time at={text(startedAt)} />
        </span>
      )}
    </>
  );
}

function RunViews({ run }: { run: Run }) {
  const [view, show] = useView();
  const { top, byId, byKey } = run.tree;
  const cause = useMemo(() => (isFailure(run.phase) ? causeOf(top, run.tree) : undefined), [run, top]);
  // A run that had failed opens on its cause. One that fails while it is watched does not move the view.
  const [opensOnCause, setOpensOnCause] = useState(cause !== undefined);
  const selected = view.nodeId ? (byId.get(view.nodeId) ?? byKey.get(view.nodeId)) : opensOnCause ? cause : undefined;
  const folding = useFolds(top, selected);
  const onSelect = useCallback((item: Item) => show({ nodeId: idOf(item) }), [show]);
  const close = () => {
    setOpensOnCause(false);
    show({ nodeId: '' });
    document.querySelector<HTMLElement>('.run-split [aria-current=true]')?.focus({ preventScroll: true });
  };

  const mayReadLogs = useCan('get', 'pods/log', run.namespace);
  const mayListEvents = useCan('list', 'events', run.namespace);
  const split = (View: typeof Timeline) =>
    top.members.length === 0 ? (
      <Empty title={run.isOver ? 'This run has no nodes' : 'Nothing has started yet'} />
    ) : (
      <div className="run-split">
        <View top={top} folding={folding} selected={selected} onSelect={onSelect} />
        {selected && <NodePanel run={run} item={selected} tab={view.nodePanelView} show={show} onClose={close} />}
      </div>
    );
  const scrolling = (content: ReactNode) => (
    <div className="run-scroller" tabIndex={0}>
      {content}
    </div>
  );
  const tabs = [
    { id: 'workflow', label: 'Graph', body: split(RunGraph) },
    { id: 'timeline', label: 'Timeline', body: split(Timeline) },
    mayReadLogs !== false && {
      id: 'logs',
      label: 'Logs',
      body: <LogsTab run={run} selected={selected} view={view} show={show} />,
    },
    { id: 'summary', label: 'Summary', body: scrolling(<Summary run={run} />) },
    mayListEvents !== false && { id: 'events', label: 'Events', body: scrolling(<Events run={run} />) },
    { id: 'manifest', label: 'Manifest', body: scrolling(<Manifest run={run} />) },
  ].filter((tab) => tab !== false);
  const chosen = tabs.find((tab) => tab.id === view.tab) ?? tabs[0];

  const annotations = fields(run.workflow, 'metadata', 'annotations');
  const [title, description] = [text(annotations[`${ARGO}title`]), text(annotations[`${ARGO}description`])];
  return (
    <>
      {(title || description) && (
        <p className="run-description">
          <strong>{title}</strong> <span className="muted">{description}</span>
        </p>
      )}
      <Notices run={run} cause={cause} show={show} />
      <Tabs
        label="Views of the run"
        tabs={tabs}
        selected={chosen?.id ?? ''}
        onSelect={(tab) => show({ tab }, { push: true })}
      >
        <Boundary key={chosen?.id} resetOn={run}>
          {chosen?.body}
        </Boundary>
      </Tabs>
    </>
  );
}

const RunGraph: typeof Timeline = (props) => <Graph {...props} hasFinder />;
