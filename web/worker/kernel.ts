// The kernel's wasm build, in memory of its own beside Python's.
const PAGE = 65536;

export interface Kernel {
  allocate(size: number): number;
  view(address: number, size: number): Uint8Array;
  run(name: string, ...parameters: number[]): number | undefined;
}

/** The kernel, or a sentence that says why this browser cannot run it. */
export async function loadKernel(bytes: Uint8Array<ArrayBuffer>): Promise<Kernel | string> {
  if (!WebAssembly.validate(bytes)) return "this browser has no WebAssembly SIMD";
  const { exports } = (await WebAssembly.instantiate(bytes)).instance;
  const memory = exports.memory as WebAssembly.Memory;
  return {
    allocate: (size) => memory.grow(Math.ceil(size / PAGE)) * PAGE,
    view: (address, size) => new Uint8Array(memory.buffer, address, size),
    run: (name, ...parameters) => (exports[name] as Call)(...parameters),
  };
}

type Call = (...parameters: number[]) => number | undefined;
