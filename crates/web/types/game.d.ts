// What `src/` exports, once wasm-bindgen has made `game.js` of it.

export default function load(source: { module_or_path: Promise<Response> }): Promise<unknown>;
export function start(home: string, link: string | undefined, whereabouts: string | undefined): void;
export function wake(): void;
export function typed(text: string | undefined): void;
export function openFile(name: string, contents: Uint8Array): void;
export function back(): void;
export function press(id: bigint): void;
export function jobDone(json: string): void;
