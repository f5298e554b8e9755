import { api, path } from '../api/client';
import { fields, objects, text, type Fields } from '../api/fields';
import { useLive } from '../api/hooks';
import { Empty, Loaded, millis, Time } from '../design';
import { TriangleAlert } from 'lucide-react';
import type { Run } from './run';

const lastSeen = (event: Fields) =>
  text(event.lastTimestamp ?? event.eventTime ?? fields(event.metadata).creationTimestamp);

/** Kubernetes' events, newest first: a pod's, those of the workflow that are about one node, or all of the workflow's. */
export function Events({ run, podName, nodeId }: { run: Run; podName?: string; nodeId?: string }) {
  const address = path`api/plumbline/v1/workflows/${run.namespace}/${run.name}/events`;
  const query = useLive(JSON.stringify([run.uid, run.isOver, podName, nodeId]), {
    load: async (signal) =>
      objects(fields(await api.get(address, podName ? { podName } : { uid: run.uid, nodeId }, signal)).items),
    stream: () => (run.isOver ? undefined : 'poll'),
  });
  return (
    <Loaded query={query}>
      {(all) => {
        const events = all.toReversed().sort((a, b) => (millis(lastSeen(b)) ?? 0) - (millis(lastSeen(a)) ?? 0));
        if (events.length === 0) return <Empty title="No events">Kubernetes usually keeps events for an hour.</Empty>;
        return (
          <ul className="events">
            {events.map((event, index) => (
              <li key={index}>
                <strong className={event.type === 'Warning' ? 'status tone-warn' : undefined}>
                  {event.type === 'Warning' && <TriangleAlert role="img" aria-label="Warning" />}
                  {text(event.reason)}
                </strong>
                <span className="muted">
                  {Number(event.count) > 1 && `${Number(event.count)} times, `}
                  <Time at={lastSeen(event)} />
                </span>
                <p>{text(event.message)}</p>
              </li>
            ))}
          </ul>
        );
      }}
    </Loaded>
  );
}
