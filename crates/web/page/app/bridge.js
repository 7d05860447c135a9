// All that the game calls on. `src/page.rs` declares the same.

export * from "./device.js";
export * from "./history.js";
export * from "./mirror.js";
export * from "./socket.js";
export * from "./store.js";
export * from "./thinking.js";
export * from "./typing.js";
