import { X } from 'lucide-react';
import { fields, objects } from '../../api/fields';
import { useCan } from '../../api/permissions';
import { Boundary, Button, Status, Tabs } from '../../design';
import type { Item } from '../../graph/item';
import { Artifact } from '../artifacts/Artifacts';
import { Events } from '../Events';
import { Parameters } from '../Parameters';
import { containersOf, pathOf, podOf } from '../pods';
import type { Run } from '../run';
import { YamlView } from '../text';
import type { Show } from '../view';
import { Containers, PodManifest } from './Containers';
import { NodeSummary } from './NodeSummary';

interface Props {
  run: Run;
  item: Item;
  tab: string;
  show: Show;
  onClose: () => void;
}

export function NodePanel({ run, item, tab, show, onClose }: Props) {
  const pod = podOf(run, item);
  const mayGetPods = useCan('get', 'pods', run.namespace);
  const mayListEvents = useCan('list', 'events', run.namespace);
  const { node, definition, call } = item;
  const views = [
    { id: 'summary', label: 'Summary', body: <NodeSummary run={run} item={item} show={show} /> },
    node && { id: 'inputs-outputs', label: 'Inputs/outputs', body: <InputsAndOutputs run={run} item={item} /> },
    containersOf(pod?.item ?? item).length > 0 && {
      id: 'containers',
      label: 'Containers',
      body: <Containers run={run} item={pod?.item ?? item} pod={pod} show={show} />,
    },
    node &&
      mayListEvents && {
        id: 'events',
        label: 'Events',
        body: <Events run={run} podName={pod?.name} nodeId={node.id} />,
      },
    pod && mayGetPods && { id: 'pod', label: 'Pod', body: <PodManifest run={run} pod={pod} /> },
    (definition ?? call) && {
      id: 'template',
      label: 'Template',
      body: <YamlView value={definition?.template ?? call} name={item.label} />,
    },
  ].filter((view) => typeof view === 'object');
  const chosen = views.find((view) => view.id === tab) ?? views[0];
  return (
    <section
      className="node-panel"
      aria-label="Node"
      onKeyDown={({ key, target }) =>
        key === 'Escape' && target instanceof Element && !target.closest('dialog') && onClose()
      }
    >
      <header>
        <h2 className="grow">{pathOf(item)}</h2>
        <Status phase={item.state} />
        <Button variant="quiet" icon={X} aria-label="Close the node" onClick={onClose} />
      </header>
      <Tabs
        label="About the node"
        tabs={views}
        selected={chosen?.id ?? ''}
        onSelect={(id) => show({ nodePanelView: id })}
      >
        <div key={`${item.key} ${chosen?.id}`} className="node-body" tabIndex={0}>
          <Boundary resetOn={run}>{chosen?.body}</Boundary>
        </div>
      </Tabs>
    </section>
  );
}

function InputsAndOutputs({ run, item }: { run: Run; item: Item }) {
  return (['inputs', 'outputs'] as const).map((side) => {
    const values = fields(item.node?.json[side]);
    const artifacts = objects(values.artifacts);
    const isEmpty = artifacts.length + objects(values.parameters).length === 0 && values.result === undefined;
    return (
      <div key={side} className="stack">
        <h3>{side === 'inputs' ? 'Inputs' : 'Outputs'}</h3>
        {isEmpty && <p className="muted">None.</p>}
        <Parameters of={values} />
        {artifacts.map((artifact, index) => (
          <Artifact key={index} run={run} nodeId={item.node?.id ?? ''} side={side} artifact={artifact} />
        ))}
      </div>
    );
  });
}
