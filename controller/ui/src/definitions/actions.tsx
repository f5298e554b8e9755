import { Pause, Play, Trash2, Zap } from 'lucide-react';
import { useLocation } from 'wouter';
import { api, path } from '../api/client';
import { useQuery } from '../api/hooks';
import { useNamespaces } from '../api/info';
import { can, useCan } from '../api/permissions';
import { Button, confirm, LinkButton, toast, toastFailure } from '../design';
import { keepDraft } from '../editor/drafts';
import { CLUSTER_TEMPLATE, CRON, pageOf, submitPageOf, type Target } from '../editor/kinds';
import { address, type Summary } from '../editor/manifests';

const NAMESPACES_ASKED = 20;

interface Props {
  target: Target;
  summary: Summary;
  /** In a list, rights are asked for the namespace, so that a long list costs no more questions than a short one. */
  inList?: boolean;
}

export function SubmitAction({ target, summary, inList }: Props) {
  const { kind, namespace } = target;
  const { namespaces = [] } = useNamespaces().data ?? {};
  // A cluster template can run in any namespace, which the submit page asks for.
  const places = kind === CLUSTER_TEMPLATE ? ['', ...namespaces.slice(0, NAMESPACES_ASKED)] : [namespace];
  const allowed = useQuery(places.join(), () =>
    Promise.all(places.map((place) => can({ verb: 'create', resource: 'workflows', namespace: place }))),
  ).data?.includes(true);
  if (!kind.submitAs || summary.fault || !allowed) return null;
  return (
    <LinkButton href={submitPageOf(target)} variant={inList ? 'quiet' : 'primary'} icon={kind === CRON ? Zap : Play}>
      {kind === CRON ? 'Run now' : 'Submit'}
    </LinkButton>
  );
}

export function SuspendAction({ target, summary, inList, onDone }: Props & { onDone: () => void }) {
  const { namespace, name } = target;
  const allowed = useCan('patch', 'cronworkflows', namespace, inList ? undefined : name);
  if (!allowed) return null;
  const suspended = summary.schedule?.state === 'Suspended';
  const toggle = async () => {
    await api.put(path`api/v1/cron-workflows/${namespace}/${name}/${suspended ? 'resume' : 'suspend'}`);
    toast(`${suspended ? 'Resumed' : 'Suspended'} ${name}.`);
    onDone();
  };
  return (
    <Button
      variant={inList ? 'quiet' : undefined}
      icon={suspended ? Play : Pause}
      onClick={() => void toggle().catch(toastFailure)}
    >
      {suspended ? 'Resume' : 'Suspend'}
    </Button>
  );
}

export function DeleteAction({ target }: { target: Target }) {
  const { kind, namespace, name } = target;
  const [, navigate] = useLocation();
  if (!useCan('delete', kind.resource, namespace, name)) return null;
  const remove = async () => {
    const effect =
      kind === CRON
        ? 'Its workflows are deleted with it, also those that are running.'
        : 'The workflows that it has started stay.';
    const question = { title: `Delete the ${kind.noun} ${name}?`, body: `${effect} This cannot be undone.` };
    if (!(await confirm({ ...question, action: 'Delete', danger: true }))) return;
    await api.delete(address(target));
    keepDraft(target, undefined);
    toast(`Deleted ${name}.`);
    navigate(pageOf({ kind, namespace }));
  };
  return (
    <Button variant="danger" icon={Trash2} onClick={() => void remove().catch(toastFailure)}>
      Delete
    </Button>
  );
}
