import { fields, objects, text } from '../api/fields';
import { isFailure } from '../api/phases';
import { millis } from '../design/time';

export interface PastRun {
  readonly uid: string;
  readonly namespace: string;
  readonly name: string;
  readonly phase: string;
  readonly message: string;
  readonly started: number | undefined;
  /** In seconds; unknown until the run has finished. */
  readonly duration: number | undefined;
  /** Seconds of each resource, as in `status.resourcesDuration`. */
  readonly resources: ReadonlyMap<string, number>;
}

export interface FinishedRun extends PastRun {
  readonly started: number;
  readonly duration: number;
}

/** The runs of a list, each once, latest first. */
export function pastRuns(items: unknown): PastRun[] {
  const runs = objects(items).map((item): PastRun => {
    const [metadata, status] = [fields(item.metadata), fields(item.status)];
    const started = millis(status.startedAt) ?? millis(metadata.creationTimestamp);
    const finished = millis(status.finishedAt);
    const resources = Object.entries(fields(status.resourcesDuration));
    return {
      uid: text(metadata.uid),
      namespace: text(metadata.namespace),
      name: text(metadata.name),
      phase: text(status.phase) || 'Pending',
      message: text(status.message),
      started,
      duration: started && finished ? Math.max(0, finished - started) / 1000 : undefined,
      resources: new Map(resources.map(([name, seconds]) => [name, Number(seconds) || 0])),
    };
  });
  return [...new Map(runs.map((run) => [run.uid, run])).values()].sort((a, b) => (b.started ?? 0) - (a.started ?? 0));
}

export const hasFailed = (run: PastRun) => isFailure(run.phase);

/** The finished runs, oldest first. */
export function finished(runs: readonly PastRun[]): FinishedRun[] {
  return runs
    .filter((run): run is FinishedRun => run.duration !== undefined)
    .filter((run) => hasFailed(run) || run.phase === 'Succeeded')
    .reverse();
}

/** The smallest value that the given share of the values does not exceed. */
export function percentile(values: readonly number[], share: number): number | undefined {
  return [...values].sort((a, b) => a - b)[Math.max(0, Math.ceil(values.length * share) - 1)];
}

export interface Period {
  readonly start: number;
  readonly succeeded: number;
  readonly failed: number;
}

export type Unit = 'minute' | 'hour' | 'day' | 'week' | 'month' | 'year';

const MOST_PERIODS = 60;

/** Each moves a local date to the start of its period, and then on by some periods. */
const STEPS: Record<Unit, (date: Date, by: number) => Date> = {
  minute: (date, by) => new Date(new Date(date).setUTCSeconds(0, 0) + by * 60_000),
  hour: (date, by) => new Date(STEPS.minute(date, 60 * by - date.getMinutes())),
  day: (date, by) => new Date(date.getFullYear(), date.getMonth(), date.getDate() + by),
  week: (date, by) => STEPS.day(date, 7 * by - ((date.getDay() + 6) % 7)),
  month: (date, by) => new Date(date.getFullYear(), date.getMonth() + by),
  year: (date, by) => new Date(date.getFullYear() + by, 0),
};

/** Counts outcomes in the shortest unit that gives few enough periods, empty ones included. */
export function outcomes(runs: readonly FinishedRun[]): { unit: Unit; periods: Period[] } {
  const first = new Date(runs[0]?.started ?? NaN);
  const last = runs.at(-1)?.started ?? NaN;
  const units = Object.keys(STEPS) as Unit[];
  const unit = units.find((each) => +STEPS[each](first, MOST_PERIODS) > last) ?? 'year';
  const periods: Period[] = [];
  for (let i = 0; +STEPS[unit](first, i) <= last; i++) {
    const [start, end] = [+STEPS[unit](first, i), +STEPS[unit](first, i + 1)];
    const within = runs.filter((run) => run.started >= start && run.started < end);
    const failed = within.filter(hasFailed).length;
    periods.push({ start, failed, succeeded: within.length - failed });
  }
  return { unit, periods };
}

/** The messages of failed runs, commonest first, each with its latest run. */
export function commonFailures(runs: readonly FinishedRun[]): { latest: FinishedRun; count: number }[] {
  const byMessage = new Map<string, { latest: FinishedRun; count: number }>();
  for (const run of runs.filter(hasFailed)) {
    // A message names its run's nodes, which would make each message differ from all others.
    const message = run.message
      .split(run.name)
      .join('')
      .replace(/-\d{4,}/g, '');
    byMessage.set(message, { latest: run, count: (byMessage.get(message)?.count ?? 0) + 1 });
  }
  return [...byMessage.values()].sort((a, b) => b.count - a.count);
}

const ROUND_SECONDS = [1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800, 3600, 7200, 10_800, 21_600, 43_200];

/** Round values from 0 up to at least `most`, at most five of them. */
export function ticks(most: number, of: 'seconds' | 'count'): number[] {
  const least = Math.max(1, most / 4);
  const base = of === 'seconds' ? 86_400 : 1;
  const power = base * 10 ** Math.max(0, Math.floor(Math.log10(least / base)));
  const round = [...(of === 'seconds' ? ROUND_SECONDS : []), power, 2 * power, 5 * power];
  const step = round.find((each) => each >= least) ?? 10 * power;
  return Array.from({ length: Math.max(1, Math.ceil(most / step)) + 1 }, (_, i) => i * step);
}
