import { ChevronDown, ChevronUp, Download, ListFilter, Regex, WrapText } from 'lucide-react';
import { useDeferredValue, useMemo, useState } from 'react';
import { messageOf, type Params } from '../../api/client';
import { Button, Empty, Failure, Loading, Notice, plural, toastFailure } from '../../design';
import { storage } from '../../shell/storage';
import { save } from '../text';
import { LogLines, type LineFormat } from './LogLines';
import { readLog, useLog } from './source';
import { plain, searchPattern } from './text';

interface Props extends Pick<LineFormat, 'podLabel' | 'linkTo' | 'onLink'> {
  address: (options: Params) => string;
  fileName: string;
  isOver: boolean;
  /** The number of the line that the address names. */
  linkedLine: number;
}

const OWN_ZONE = new Intl.DateTimeFormat().resolvedOptions().timeZone;
const ZONES = [...new Set([OWN_ZONE, 'UTC', ...Intl.supportedValuesOf('timeZone')])];

function useSetting(name: string): [string, (value: string) => void] {
  const [value, setValue] = useState(storage.get(name) ?? '');
  const change = (next: string) => {
    storage.set(name, next);
    setValue(next);
  };
  return [value, change];
}

/** One log, with its search and settings. */
export function LogViewer({ address, fileName, isOver, linkedLine, podLabel, linkTo, onLink }: Props) {
  const log = useLog(address, isOver, podLabel !== undefined);
  const [typed, setTyped] = useState('');
  const [isRegex, setRegex] = useState(false);
  const [filters, setFilters] = useState(false);
  const [step, setStep] = useState(0);
  const [zone, setZone] = useSetting('log.zone');
  const [wraps, setWraps] = useSetting('log.wraps');

  const wanted = useDeferredValue(typed);
  const pattern = useMemo(() => searchPattern(wanted, isRegex), [wanted, isRegex]);
  const search = pattern instanceof RegExp ? pattern : undefined;
  const matches = useMemo(
    () => (search ? log.lines.filter((line) => search.test(plain(line.text))) : []),
    [log.lines, search],
  );
  const lines = search && filters ? matches : log.lines;
  const position = matches.length === 0 ? -1 : ((step % matches.length) + matches.length) % matches.length;
  const match = matches[position];
  const marked = match ? lines.indexOf(match) : lines.findIndex((line) => !podLabel && line.number === linkedLine);

  const format = useMemo(() => {
    // Swedish writes dates as ISO 8601 does.
    const clock = ZONES.includes(zone)
      ? new Intl.DateTimeFormat('sv', { timeZone: zone, dateStyle: 'short', timeStyle: 'medium' })
      : undefined;
    return { search, clock, podLabel, linkTo, onLink };
  }, [search, zone, podLabel, linkTo, onLink]);

  const download = () => {
    const parts: string[] = [];
    readLog(address({}), (pod, content) => parts.push(podLabel ? `${pod}: ${content}\n` : `${content}\n`)).then(
      () => save(fileName, parts),
      toastFailure,
    );
  };

  return (
    <>
      <div className="row">
        <input
          type="search"
          className="log-search"
          aria-label="Search the log"
          aria-invalid={pattern instanceof SyntaxError}
          placeholder="Search the log"
          value={typed}
          onChange={(event) => {
            setTyped(event.target.value);
            setStep(0);
          }}
          onKeyDown={(event) => event.key === 'Enter' && setStep(position + (event.shiftKey ? -1 : 1))}
        />
        <Button
          icon={Regex}
          aria-label="Regular expression"
          title="Regular expression"
          aria-pressed={isRegex}
          onClick={() => setRegex(!isRegex)}
        />
        <Button
          icon={ListFilter}
          aria-label="Only matching lines"
          title="Only matching lines"
          aria-pressed={filters}
          onClick={() => setFilters(!filters)}
        />
        {match && (
          <>
            <Button icon={ChevronUp} aria-label="Previous match" onClick={() => setStep(position - 1)} />
            <Button icon={ChevronDown} aria-label="Next match" onClick={() => setStep(position + 1)} />
          </>
        )}
        <span className="muted log-found" role="status">
          {pattern instanceof SyntaxError
            ? pattern.message
            : search && (match ? `${position + 1} of ${matches.length}` : 'No match')}
        </span>
        <select
          aria-label="Time zone"
          className="log-zone"
          value={zone}
          onChange={(event) => setZone(event.target.value)}
        >
          <option value="">No times</option>
          {ZONES.map((each) => (
            <option key={each}>{each}</option>
          ))}
        </select>
        <Button
          icon={WrapText}
          aria-label="Wrap lines"
          title="Wrap lines"
          aria-pressed={Boolean(wraps)}
          onClick={() => setWraps(wraps ? '' : 'true')}
        />
        <Button icon={Download} aria-label="Download the log" title="Download the log" onClick={download} />
      </div>
      {log.lines.length > 0 ? (
        <>
          {log.error !== undefined && <Notice tone="warn">{messageOf(log.error)} The log may be incomplete.</Notice>}
          <LogLines lines={lines} marked={marked} wraps={Boolean(wraps)} format={format} />
          <small className="muted">
            {plural(log.dropped + log.lines.length, 'line')}
            {{ loading: ', loading…', live: ', following', complete: '' }[log.state]}
            {log.dropped > 0 && `. The first ${log.dropped.toLocaleString('en')} are only in the download.`}
          </small>
        </>
      ) : log.error ? (
        <Failure error={log.error} />
      ) : log.state === 'loading' ? (
        <Loading />
      ) : (
        <Empty title={isOver ? 'The log is empty' : 'Nothing has been logged yet'} />
      )}
    </>
  );
}
