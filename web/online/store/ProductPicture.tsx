import { artOf } from "../../board/themes";

/** Where each gem of a heap lies, from the back to the front. */
const HEAPS: Record<string, [x: number, y: number][]> = {
  gems_small: [[0, 0]],
  gems_medium: [
    [0, -9],
    [-11, 7],
    [11, 7],
  ],
  gems_large: [
    [0, -16],
    [-9, -3],
    [9, -3],
    [-17, 12],
    [17, 12],
    [0, 14],
  ],
};

function Gem({ x, y, size }: { x: number; y: number; size: number }) {
  return (
    <g transform={`translate(${x} ${y}) scale(${size})`}>
      <path d="M-6-8H6l5 6L0 11-11-2z" fill="#2b8f96" stroke="#0d3238" stroke-width="0.6" />
      <path d="M-6-8H6l5 6h-22z" fill="#7fd8d0" />
      <path d="M0-8l5 6H-5z" fill="#d5f7f2" />
      <path d="M-5-2H5L0 11z" fill="#48b5b5" />
    </g>
  );
}

/** A heap of gems, the pass's board, or a quiet glass of tea for the end of advertisements. */
export function ProductPicture({ product }: { product: string }) {
  if (product === "pass") return <img class="product-picture pass" src={artOf("royale")} alt="" />;
  const heap = HEAPS[product];
  return (
    <svg class="product-picture" viewBox="-32 -32 64 64" aria-hidden="true">
      {heap ? (
        heap.map(([x, y]) => <Gem key={`${x} ${y}`} x={x} y={y} size={heap.length > 1 ? 1 : 1.5} />)
      ) : (
        <g stroke="#ecd08a" stroke-width="1.4" stroke-linecap="round" fill="none">
          <path d="M-9-6H9C8 0 5 2 6 6s4 7 1 13H-7c-3-6 0-9 1-13s-2-6-3-12z" fill="#a8431f" />
          <path d="M-9-6l-1-5h20l-1 5M-17 20q17 6 34 0M-3-15q-3-3 0-6t0-5M4-15q-3-3 0-6" />
        </g>
      )}
    </svg>
  );
}
