// What the worker's crate exports, once wasm-bindgen has made `bots.js` of it.

export default function load(): Promise<unknown>;
export function work(job: string): string;
