import { useVirtualizer } from '@tanstack/react-virtual';
import { ChevronDown, ChevronRight } from 'lucide-react';
import { useEffect, useMemo, useRef } from 'react';
import { isFinished } from '../api/phases';
import { Button, formatDuration, lookOf, Status, useNow } from '../design';
import { ancestors, descendants, type Item } from '../graph/item';
import { Elapsed } from '../graph/labels';
import type { Folding } from '../graph/useFolds';

const ROW_HEIGHT = 30;
const MAX_INDENT = 8;
const TICK_SECONDS = [1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800, 3600, 7200, 21_600, 43_200, 86_400];
const MAX_TICKS = 5;

interface Props {
  top: Item;
  folding: Folding;
  selected?: Item;
  onSelect: (item: Item) => void;
}

/** Each item as a bar on the run's time axis. It folds as the graph does. */
export function Timeline({ top, folding, selected, onSelect }: Props) {
  const scroller = useRef<HTMLDivElement>(null);
  const rows = useMemo(() => descendants(top, (item) => item === top || folding.isOpen(item)).slice(1), [top, folding]);
  const list = useVirtualizer({
    count: rows.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_HEIGHT,
    overscan: 10,
  });
  const selectedRow = selected ? rows.indexOf(selected) : -1;
  const shown = useRef<string>(undefined);
  useEffect(() => {
    if (selectedRow >= 0 && shown.current !== selected?.key) list.scrollToIndex(selectedRow);
    shown.current = selected?.key;
  }, [list, selectedRow, selected?.key]);

  const now = useNow();
  const endOf = (item: Item) => item.finishedAt ?? (isFinished(item.state) ? (item.startedAt ?? 0) : now);
  const start = top.startedAt ?? now;
  const span = Math.max(1000, ...top.members.map((item) => (item.startedAt ? endOf(item) - start : 0)));
  const share = (ms: number) => `${(100 * Math.max(0, Math.min(ms, span))) / span}%`;
  const tick =
    1000 * (TICK_SECONDS.find((each) => each * 1000 * MAX_TICKS >= span) ?? Math.ceil(span / 1000 / MAX_TICKS));

  return (
    <div className="timeline">
      <div className="timeline-row timeline-axis" aria-hidden>
        <span />
        <span />
        <span className="timeline-track">
          {Array.from({ length: Math.ceil(span / tick) }, (_, index) => (
            <span key={index} style={{ left: share(index * tick) }}>
              {formatDuration(index * tick)}
            </span>
          ))}
        </span>
      </div>
      <div ref={scroller} className="timeline-rows">
        <ul aria-label="Timeline" style={{ height: list.getTotalSize(), paddingTop: list.getVirtualItems()[0]?.start }}>
          {list.getVirtualItems().map(({ index }) => {
            const item = rows[index];
            if (!item) return null;
            const isOpen = folding.isOpen(item);
            return (
              <li
                key={item.key}
                className={`timeline-row tone-${lookOf(item.state).tone} ${item === selected ? 'selected' : ''}`}
              >
                <span
                  className="timeline-name"
                  style={{ paddingLeft: 14 * Math.min(ancestors(item).length, MAX_INDENT) }}
                >
                  <span className="timeline-fold">
                    {item.members.length > 0 && (
                      <Button
                        variant="quiet"
                        icon={isOpen ? ChevronDown : ChevronRight}
                        aria-label={`${isOpen ? 'Fold' : 'Unfold'} ${item.label}`}
                        aria-expanded={isOpen}
                        onClick={() => folding.toggle(item)}
                      />
                    )}
                  </span>
                  <button
                    type="button"
                    className="timeline-label"
                    title={item.label}
                    aria-current={item === selected}
                    onClick={() => onSelect(item)}
                  >
                    <Status phase={item.state} iconOnly />
                    <span className="truncate">{item.label}</span>
                  </button>
                </span>
                <span className="muted">
                  <Elapsed item={item} />
                </span>
                <span className="timeline-track" onClick={() => onSelect(item)}>
                  {item.startedAt !== undefined && (
                    <span
                      className={item.members.length > 0 ? 'timeline-bar group' : 'timeline-bar'}
                      style={{ left: share(item.startedAt - start), width: share(endOf(item) - item.startedAt) }}
                    />
                  )}
                </span>
              </li>
            );
          })}
        </ul>
      </div>
    </div>
  );
}
