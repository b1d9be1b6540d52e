import type { ComponentChildren } from "preact";
import { classes } from "../../../ui/classes";
import type { Token as Kind, Tokens } from "../../../wire.gen";
import { count, kindsIn, size, spread } from "../tokens";
import { heapText } from "../words";
import "./tokens.css";

type Point = readonly [x: number, y: number];

/** Corners round the centre of a 32-unit square, clockwise from the top, at each of the radii in turn. */
function around(corners: number, ...radii: number[]): Point[] {
  return Array.from({ length: corners }, (_, corner) => {
    const angle = (2 * Math.PI * corner) / corners;
    const radius = radii[corner % radii.length] ?? 0;
    return [16 + radius * Math.sin(angle), 16 - radius * Math.cos(angle)];
  });
}

const points = (text: string) => text.split(" ").map((pair) => pair.split(",").map(Number) as unknown as Point);
const path = (corners: readonly Point[]) => `M${corners.map((point) => point.map((n) => n.toFixed(1))).join(" ")}z`;

/** A cut stone: a flat table, and a facet on each side that is lit from the upper left. */
function Cut({ outline, centre = 16, table = 0.52 }: { outline: Point[]; centre?: number; table?: number }) {
  const inward = ([x, y]: Point): Point => [16 + (x - 16) * table, centre + (y - centre) * table];
  const facets = outline.map((from, index) => {
    const to = outline[(index + 1) % outline.length] ?? from;
    const light = Math.cos(Math.atan2(to[1] - from[1], to[0] - from[0]) + 0.6);
    return { light, shape: path([from, to, inward(to), inward(from)]) };
  });
  const facing = (test: (light: number) => boolean) =>
    facets.map(({ light, shape }) => (test(light) ? shape : "")).join("");
  return (
    <>
      <path class="gold-body" d={path(outline)} />
      <path class="gold-lit" d={facing((light) => light > 0.45)} />
      <path class="gold-shade" d={facing((light) => light < -0.3)} />
      {table > 0 && <path class="gold-face" d={path(outline.map(inward))} />}
    </>
  );
}

// Each kind has an outline of its own, so that colour is never the only sign.
const DRAWINGS: Record<Kind, ComponentChildren> = {
  silver: (
    <>
      <circle class="gold-body" cx="16" cy="16" r="12" />
      <path class="gold-shade" d="M24.5 7.5a12 12 0 01-17 17l2-2a9.2 9.2 0 0013-13z" />
      <path class="gold-lit" d="M24.5 7.5a12 12 0 00-17 17l2-2a9.2 9.2 0 0113-13z" />
      <path class="gold-hole" d="M12.5 12.5h7v7h-7z" />
    </>
  ),
  gold: (
    <>
      <path class="gold-body" d={path(around(32, 15, 15, 13.2, 13.2))} />
      <circle class="gold-shade" cx="16" cy="16" r="10.8" />
      <circle class="gold-lit" cx="16.4" cy="16.4" r="9.6" />
      <path class="gold-shade" d="M10.7 20.7l-1.2-8 4 3 2.8-5 2.8 5 4-3-1.2 8z" />
    </>
  ),
  red: <Cut outline={around(10, 16, 8).map(([x, y]) => [x, y + 1.3])} centre={17.3} table={0} />,
  blue: <Cut outline={points("16,1 24,12 27,20 24,27.5 16,31 8,27.5 5,20 8,12")} centre={19} />,
  green: <Cut outline={points("10,2 22,2 26,6 26,26 22,30 10,30 6,26 6,6")} />,
  purple: <Cut outline={points("14,3 18,3 31,25 29,28.5 3,28.5 1,25")} centre={19} />,
  yellow: <Cut outline={points("16,0.8 28,16 16,31.2 4,16")} />,
  white: <Cut outline={around(6, 15)} />,
  black: (
    <>
      <path class="gold-body" d="M8 4h16l7 8.5L16 30 1 12.5z" />
      <path class="gold-lit" d="M8 4l2.5 8.5H1zM16 4l5.5 8.5h-11z" />
      <path class="gold-shade" d="M21.5 12.5H31L16 30z" />
      <path class="gold-face" d="M1 12.5h30M8 4l2.5 8.5L16 30l5.5-17.5L24 4M10.5 12.5L16 4l5.5 8.5" />
    </>
  ),
};

/** One token, 1em square. `null` is one whose kind isn't known. It is decoration: name it in what holds it. */
export function Token({ kind }: { kind: Kind | null }) {
  return (
    <svg class="gold-token" data-token={kind ?? "unknown"} viewBox="0 0 32 32" aria-hidden="true">
      {kind ? (
        DRAWINGS[kind]
      ) : (
        <>
          <circle class="gold-body" cx="16" cy="16" r="13" />
          <path class="gold-face" d="M11.5 12.5a4.5 4.5 0 116.5 4c-1.5.8-2 1.5-2 3M16 23.5v.2" />
        </>
      )}
    </svg>
  );
}

export function Counted({ kind, number }: { kind: Kind | null; number: number | string }) {
  return (
    <span class="gold-counted">
      <Token kind={kind} />
      <b>{number}</b>
    </span>
  );
}

const MOST_LOOSE = 12;

function pieces(tokens: Tokens, counted: boolean) {
  return counted
    ? kindsIn(tokens).map((kind) => <Counted key={kind} kind={kind} number={count(tokens, kind)} />)
    : spread(tokens).map((kind, index) => <Token key={index} kind={kind} />);
}

/** Tokens in a line of text: one by one, or `counted` by kind. A large heap is always counted. */
export function Heap({ tokens, counted = false }: { tokens: Tokens; counted?: boolean }) {
  const drawn = pieces(tokens, counted || size(tokens) > MOST_LOOSE);
  return (
    <span class="gold-heap" role="img" aria-label={heapText(tokens)}>
      {drawn.length > 0 ? drawn : "–"}
    </span>
  );
}

/** Tokens drawn as large as they can be while fitting their parent. */
export function Pile({ tokens }: { tokens: Tokens }) {
  const counted = size(tokens) > MOST_LOOSE;
  const drawn = pieces(tokens, counted);
  const across = (rows: number) => Math.max(1, Math.ceil(drawn.length / rows));
  return (
    <span class="gold-pile" role="img" aria-label={heapText(tokens)}>
      <span
        class={classes(counted && "gold-pile-counted")}
        style={{ "--one-row": across(1), "--two-rows": across(2), "--three-rows": across(3) }}
      >
        {drawn.length > 0 ? drawn : <i>–</i>}
      </span>
    </span>
  );
}
