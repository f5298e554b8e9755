import { X } from 'lucide-react';
import { useId, useLayoutEffect, useRef, useSyncExternalStore, type ReactNode } from 'react';
import { messageOf } from '../api/client';
import { Button } from './controls';
import type { Tone } from './status';

interface DialogProps {
  title: string;
  onClose: () => void;
  wide?: boolean;
  children: ReactNode;
}

/** A modal dialog, open for as long as it is rendered. */
export function Dialog({ title, onClose, wide, children }: DialogProps) {
  const element = useRef<HTMLDialogElement>(null);
  const id = useId();
  useLayoutEffect(() => {
    const dialog = element.current;
    dialog?.showModal();
    // Closing gives the focus back to the control that opened it.
    return () => dialog?.close();
  }, []);
  return (
    <dialog ref={element} className={wide ? 'wide' : undefined} aria-labelledby={id} onClose={onClose}>
      <div className="stack">
        <h2 id={id}>{title}</h2>
        {children}
      </div>
    </dialog>
  );
}

interface Question {
  title: string;
  body?: ReactNode;
  /** The label of the button that agrees, such as "Delete". */
  action: string;
  danger?: boolean;
}

interface Overlay {
  question?: Question & { answer: (agreed: boolean) => void };
  toasts: { id: number; message: string; tone: Tone }[];
}

let overlay: Overlay = { toasts: [] };
let toastCount = 0;
const changes = new EventTarget();

function change(part: Partial<Overlay>) {
  overlay = { ...overlay, ...part };
  changes.dispatchEvent(new Event('change'));
}

function subscribe(listener: () => void) {
  changes.addEventListener('change', listener);
  return () => changes.removeEventListener('change', listener);
}

/** Asks before something that cannot be undone. */
export function confirm(question: Question): Promise<boolean> {
  overlay.question?.answer(false);
  return new Promise((resolve) => {
    const answer = (agreed: boolean) => {
      change({ question: undefined });
      resolve(agreed);
    };
    change({ question: { ...question, answer } });
  });
}

const dismiss = (id: number) => change({ toasts: overlay.toasts.filter((shown) => shown.id !== id) });

/** Reports the outcome of an action. A failure stays until it is dismissed. */
export function toast(message: string, tone: Tone = 'ok') {
  const id = toastCount++;
  change({ toasts: [...overlay.toasts.slice(-3), { id, message, tone }] });
  if (tone !== 'bad') setTimeout(() => dismiss(id), 4000);
}

export const toastFailure = (error: unknown) => toast(messageOf(error), 'bad');

/** Shows what `confirm` and `toast` ask for. */
export function Overlays() {
  const { question, toasts } = useSyncExternalStore(subscribe, () => overlay);
  return (
    <>
      {question && (
        <Dialog title={question.title} onClose={() => question.answer(false)}>
          <div>{question.body}</div>
          <div className="row dialog-actions">
            <Button onClick={() => question.answer(false)}>Cancel</Button>
            <Button variant={question.danger ? 'danger' : 'primary'} onClick={() => question.answer(true)}>
              {question.action}
            </Button>
          </div>
        </Dialog>
      )}
      <div className="toasts stack" aria-live="polite">
        {toasts.map(({ id, message, tone }) => (
          <div key={id} className={`notice row tone-${tone}`}>
            <span className="grow">{message}</span>
            <Button variant="quiet" icon={X} aria-label="Dismiss" onClick={() => dismiss(id)} />
          </div>
        ))}
      </div>
    </>
  );
}
