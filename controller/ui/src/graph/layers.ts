import { Graph, layout } from '@dagrejs/dagre';
import { groupBy } from '../groupBy';

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Point {
  readonly x: number;
  readonly y: number;
}

export type Rect = Point & Size;

export interface Layers extends Size {
  readonly rects: readonly Rect[];
  readonly edges: readonly { readonly from: number; readonly to: number; readonly path: string }[];
}

/** dagre's time grows steeply with the ranks that edges cross, so it gets no more than this. */
const MAX_CROSSED = 250;
const MAX_CACHED = 500;

const cache = new Map<string, Layers>();

/** Places boxes in rows from top to bottom. Each box needs only boxes before it in the list. */
export function arrange(sizes: readonly Size[], needs: readonly number[][]): Layers {
  // A live update seldom changes the shape, and the items of a loop share theirs.
  const key = JSON.stringify([sizes, needs]);
  const layers = cache.get(key) ?? compute(sizes, needs);
  if (cache.size >= MAX_CACHED) cache.clear();
  cache.set(key, layers);
  return layers;
}

function compute(sizes: readonly Size[], needs: readonly number[][]): Layers {
  const graph = new Graph();
  graph.setGraph({ nodesep: 16, edgesep: 12, ranksep: 36 });
  sizes.forEach((size, index) => graph.setNode(`n${index}`, { ...size }));
  const routes = new Map<string, { points?: Point[] }>();
  for (const [from, to] of edgesToRoute(needs)) {
    const route = {};
    routes.set(`${from} ${to}`, route);
    graph.setEdge(`n${from}`, `n${to}`, route);
  }
  layout(graph);

  // dagre centres a box in its row. Boxes of unlike heights read better hung from the row's top.
  const centres = sizes.map((size, index) => ({ ...(graph.node(`n${index}`) as Point), ...size }));
  const rows = new Map<number, { top: number; bottom: number }>();
  let leaning = 0;
  groupBy(centres, (centre) => centre.y).forEach((row, y) => {
    leaning += Math.sign((row.at(-1)?.x ?? 0) - (row[0]?.x ?? 0));
    const half = Math.max(...row.map((box) => box.height)) / 2;
    rows.set(y, { top: y - half, bottom: y + half });
  });
  // dagre's own bounds leave out the edges that pass beside the outermost boxes.
  const xs = [
    ...centres.flatMap(({ x, width }) => [x - width / 2, x + width / 2]),
    ...[...routes.values()].flatMap((route) => route.points?.map((point) => point.x) ?? []),
  ];
  const [left, right] = [Math.min(...xs), Math.max(...xs)];
  // dagre often ends with the rows reversed. A mirror image crosses no more edges, and reads in the spec's order.
  const turned = (x: number) => (leaning < 0 ? right - x : x - left);
  const across = ({ x, y }: Point): Point[] => {
    const row = rows.get(y);
    return row ? [row.top, row.bottom].map((edge) => ({ x: turned(x), y: edge })) : [];
  };

  const rects = centres.map(({ x, y, width, height }) => {
    return { x: turned(x) - width / 2, y: rows.get(y)?.top ?? 0, width, height };
  });
  const edges = needs.flatMap((before, to) =>
    before.flatMap((from) => {
      const [source, target] = [centres[from], centres[to]];
      if (!source || !target) return [];
      const bends = routes.get(`${from} ${to}`)?.points?.slice(1, -1) ?? [];
      const [, ...rest] = [source, ...bends, target].flatMap(across).slice(0, -1);
      const start = { x: turned(source.x), y: (rects[from]?.y ?? 0) + source.height };
      return [{ from, to, path: curve([start, ...rest]) }];
    }),
  );
  return { width: right - left, height: Math.max(...rects.map((rect) => rect.y + rect.height)), rects, edges };
}

/** All the edges if they are few; else for each box the one edge that fixes its row. */
function edgesToRoute(needs: readonly number[][]): [number, number][] {
  const ranks: number[] = [];
  const rank = (index: number) => ranks[index] ?? 0;
  needs.forEach((before) => ranks.push(Math.max(-1, ...before.map(rank)) + 1));
  const all = needs.flatMap((before, to) => before.map((from): [number, number] => [from, to]));
  if (all.reduce((sum, [from, to]) => sum + rank(to) - rank(from), 0) <= MAX_CROSSED) return all;
  return needs.flatMap((before, to): [number, number][] => {
    const nearest = before.filter((from) => rank(from) === rank(to) - 1);
    const from = nearest[to % nearest.length];
    return from === undefined ? [] : [[from, to]];
  });
}

function curve(points: readonly Point[]): string {
  return points
    .map(({ x, y }, index) => {
      const last = points[index - 1];
      if (!last) return `M${x} ${y}`;
      const middle = (last.y + y) / 2;
      return `C${last.x} ${middle} ${x} ${middle} ${x} ${y}`;
    })
    .join('');
}
