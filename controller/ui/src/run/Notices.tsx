import { fields, objects, text } from '../api/fields';
import { isFailure } from '../api/phases';
import { Notice } from '../design';
import { idOf, type Item } from '../graph/item';
import { readable } from './cause';
import { pathOf } from './pods';
import type { Run } from './run';
import type { Show } from './view';

const MAX_MESSAGE = 400;
const MAX_WAITING = 5;
/** The server's annotation for what it had to leave out of a workflow. */
const UNREADABLE = 'plumbline.dev/unreadable';
const PROBLEMS = ['SpecWarning', 'SpecError', 'MetricsError', 'ArtifactGCError'];

const short = (message: string) => (message.length > MAX_MESSAGE ? `${message.slice(0, MAX_MESSAGE)}…` : message);

/** What someone who opens a run should know first: why it failed, or what it waits for. */
export function Notices({ run, cause, show }: { run: Run; cause?: Item; show: Show }) {
  const status = fields(run.workflow, 'status');
  const message = readable(text(status.message), run.tree);
  const { waiting } = run;
  const link = (item: Item) => (
    <button
      key={item.key}
      type="button"
      className="link"
      onClick={() => show({ tab: 'workflow', nodeId: idOf(item), nodePanelView: '' })}
    >
      {pathOf(item)}
    </button>
  );
  const isPacked = Boolean(status.compressedNodes ?? status.offloadNodeStatusVersion) && run.tree.nodes.length === 0;
  const unreadable = [text(fields(run.workflow, 'metadata', 'annotations')[UNREADABLE]), isPacked && 'status.nodes']
    .filter(Boolean)
    .join(', ');
  const causeMessage = readable(cause?.node?.message ?? '', run.tree);
  // A message such as that of a stop or a deadline says more than the node that it ended.
  const isOwn = message === text(status.message) && message !== causeMessage;
  return (
    <>
      {!run.isInCluster && !run.isInArchive && (
        <Notice tone="warn">This run has been deleted. This is its last state.</Notice>
      )}
      {unreadable && <Notice tone="warn">This run is malformed. These parts could not be read: {unreadable}</Notice>}
      {cause ? (
        <Notice tone="bad">
          {isOwn && message && `${short(message)}\n`}
          {link(cause)} failed{causeMessage ? `: ${short(causeMessage)}` : '.'}
        </Notice>
      ) : (
        message && <Notice tone={isFailure(run.phase) ? 'bad' : 'idle'}>{message}</Notice>
      )}
      {waiting.length > 0 && (
        <Notice tone="warn">
          <span className="row">
            Waiting at {waiting.slice(0, MAX_WAITING).map(link)}
            {waiting.length > MAX_WAITING && ` and ${waiting.length - MAX_WAITING} more`}
          </span>
        </Notice>
      )}
      {objects(status.conditions)
        .filter((each) => PROBLEMS.includes(text(each.type)) && each.message && !message.includes(text(each.message)))
        .map((each, index) => (
          <Notice key={index} tone="warn">
            {text(each.type)}: {short(text(each.message))}
          </Notice>
        ))}
    </>
  );
}
