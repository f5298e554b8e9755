import { messageOf } from '../../api/client';
import { useLive } from '../../api/hooks';
import { isFinished } from '../../api/phases';
import type { Pod } from '../pods';
import type { Run } from '../run';
import './logs.css';
import { LogText } from './LogText';
import { logAddress, readLog } from './source';

const LINES = 12;
const MAX_LENGTH = 500;

/** The last lines of a pod's log. */
export function LogTail({ run, pod }: { run: Run; pod: Pod }) {
  const address = logAddress(run, pod.name, pod.container, { tailLines: LINES });
  const isOver = isFinished(pod.node.phase) || run.isOver;
  const { data, error } = useLive(`${address} ${isOver}`, {
    load: async (signal) => {
      const lines: string[] = [];
      await readLog(
        address,
        (_, line) => lines.push(line.length > MAX_LENGTH ? `${line.slice(0, MAX_LENGTH)}…` : line),
        signal,
      );
      return lines.slice(-LINES);
    },
    stream: () => (isOver ? undefined : 'poll'),
  });
  if (!data) return <p className="muted">{error ? messageOf(error) : 'Loading…'}</p>;
  if (data.length === 0) return <p className="muted">The log is empty.</p>;
  return (
    <pre className="log-tail">
      {data.map((line, index) => (
        <div key={index}>
          <LogText text={line} />
        </div>
      ))}
    </pre>
  );
}
