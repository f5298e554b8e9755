import { ScrollText } from 'lucide-react';
import { api, ApiError, path } from '../../api/client';
import { fields, list, objects, text, type Fields } from '../../api/fields';
import { useLive } from '../../api/hooks';
import { useCan } from '../../api/permissions';
import { isFinished } from '../../api/phases';
import { Button, Empty, Facts, Loaded } from '../../design';
import type { Item } from '../../graph/item';
import { containersOf, type Pod } from '../pods';
import type { Run } from '../run';
import { LongText, YamlView } from '../text';
import type { Show } from '../view';

/** The pod as Kubernetes has it; null once it is gone. */
function usePod(run: Run, pod: Pod | undefined) {
  const address = path`api/plumbline/v1/workflows/${run.namespace}/${run.name}/pods/${pod?.name}`;
  return useLive(pod && address, {
    load: (signal) =>
      api.get<Fields>(address, { uid: run.uid }, signal).catch((error: unknown) => {
        if (error instanceof ApiError && error.status === 404) return null;
        throw error;
      }),
    stream: () => (pod && !isFinished(pod.node.phase) ? 'poll' : undefined),
  });
}

export function PodManifest({ run, pod }: { run: Run; pod: Pod }) {
  return (
    <Loaded query={usePod(run, pod)}>
      {(found) =>
        found ? <YamlView value={found} name={pod.name} /> : <Empty title="There is no such pod now">{pod.name}</Empty>
      }
    </Loaded>
  );
}

/** The template's containers. While the pod exists, they have its state, image and resources. */
export function Containers({ run, item, pod, show }: { run: Run; item: Item; pod?: Pod; show: Show }) {
  const live = usePod(run, useCan('get', 'pods', run.namespace) ? pod : undefined).data;
  const named = (part: string, keys: string[], name: unknown) =>
    fields(keys.flatMap((key) => objects(fields(live, part)[key])).find((each) => each.name === name));
  const pairs = (values: unknown) =>
    Object.entries(fields(values))
      .map(([name, value]) => `${name} ${text(value)}`)
      .join(', ');
  const code = (lines: string[]) => lines.length > 0 && <LongText text={lines.join('\n')} />;

  return containersOf(item).map((written, index) => {
    const running = named('spec', ['containers', 'initContainers'], written.name);
    const status = named('status', ['containerStatuses', 'initContainerStatuses'], written.name);
    const [state, details] = Object.entries(fields(status.state))[0] ?? [];
    const { reason, exitCode, message } = fields(details);
    const resources = fields(running.resources ?? written.resources);
    return (
      <div key={index} className="stack">
        <div className="row">
          <h3 className="grow">{text(written.name)}</h3>
          {pod && (
            <Button
              icon={ScrollText}
              onClick={() => show({ tab: 'logs', nodeId: pod.node.id, container: text(written.name) }, { push: true })}
            >
              Log
            </Button>
          )}
        </div>
        <Facts
          facts={[
            ['Image', text(running.image ?? written.image)],
            [
              'State',
              [text(reason) || state, exitCode !== undefined && `exit code ${text(exitCode)}`, text(message)]
                .filter(Boolean)
                .join(', '),
            ],
            ['Requests', pairs(resources.requests)],
            ['Limits', pairs(resources.limits)],
            ['Command', code(list(written.command).map(text))],
            ['Arguments', code(list(written.args).map(text))],
            [
              'Environment',
              code(objects(written.env).map((each) => `${text(each.name)}=${text(each.value ?? each.valueFrom)}`)),
            ],
          ]}
        />
        {written.source !== undefined && <LongText text={text(written.source)} />}
      </div>
    );
  });
}
