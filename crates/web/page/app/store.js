// Named blobs of text in IndexedDB. The game cannot wait, so it works on a copy, and each change is written behind it.

import { tr } from "./words.js";

/** @typedef {{ name: string, text: string, savedAt: number, stamp: number }} Kept */
/**
 * @typedef {object} Claim
 * @property {string} storedAs The name that the blob is stored under.
 * @property {number} [stamp] Its stamp when it was last seen there.
 * @property {Kept} [theirs] What another tab has since stored under its own name.
 */

const BLOBS = "blobs";

/** This tab's copy. @type {Map<string, Kept>} */
const blobs = new Map();
/** The blobs that this tab is playing in. @type {Map<string, Claim>} */
const claims = new Map();
const otherTabs = new BroadcastChannel("quayholm");
/** @type {IDBDatabase | undefined} */
let database;
/** The blobs whose last change was not kept. Each is tried again with every later change. @type {Set<string>} */
const unsaved = new Set();
/** Why, if any was not. @type {"full" | "blocked" | undefined} */
let trouble;
/** The last change to be written. Each waits for the one before. */
let written = Promise.resolve();

/** @type {<Result>(request: IDBRequest<Result>) => Promise<Result>} */
const answer = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** @param {unknown} why */
function noteTrouble(why) {
  const isFull = why instanceof DOMException && why.name === "QuotaExceededError";
  trouble = isFull ? "full" : "blocked";
}

export async function openStore() {
  try {
    const opening = indexedDB.open("quayholm", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore(BLOBS, { keyPath: "name" });
    database = await answer(opening);
    for (const blob of await answer(database.transaction(BLOBS).objectStore(BLOBS).getAll()))
      blobs.set(blob.name, blob);
  } catch (why) {
    noteTrouble(why);
  }
}

/** @type {(name: string, blob: Kept | undefined) => void} */
function remember(name, blob) {
  if (blob) blobs.set(name, blob);
  else blobs.delete(name);
}

otherTabs.addEventListener("message", ({ data }) => {
  const claim = claims.get(data.name);
  if (claim) claim.theirs = data.blob;
  else remember(data.name, data.blob);
});

/**
 * Writes a change through. If another tab has changed a claimed blob meanwhile, that stays, and ours gets a new name.
 * @type {(database: IDBDatabase, name: string, blob: Kept | undefined, claim: Claim | undefined) => Promise<void>}
 */
async function writeThrough(database, name, blob, claim) {
  const change = database.transaction(BLOBS, "readwrite");
  const stored = change.objectStore(BLOBS);
  const isOvertaken = claim && (await answer(stored.get(claim.storedAs)))?.stamp !== claim.stamp;
  const storedAs = isOvertaken ? name.replace(/[^/]*$/, `${Date.now()}.json`) : (claim?.storedAs ?? name);
  const copy = blob && { ...blob, name: storedAs };
  if (copy) stored.put(copy);
  else stored.delete(storedAs);
  await new Promise((resolve, reject) => {
    change.oncomplete = resolve;
    change.onabort = () => reject(change.error);
  });
  unsaved.delete(name);
  if (unsaved.size === 0) trouble = undefined;
  Object.assign(claim ?? {}, { storedAs, stamp: blob?.stamp });
  otherTabs.postMessage({ name: storedAs, blob: copy });
}

/** @type {(database: IDBDatabase, name: string) => void} */
function writeBehind(database, name) {
  const [blob, claim] = [blobs.get(name), claims.get(name)];
  written = written
    .then(() => writeThrough(database, name, blob, claim))
    .catch((why) => {
      unsaved.add(name);
      noteTrouble(why);
    });
}

export const listBlobs = () =>
  JSON.stringify([...blobs.values()].map((blob) => [blob.name, blob.savedAt, blob.text.length]));

/** @param {string} name */
export const readBlob = (name) => blobs.get(name)?.text;

/** @type {(name: string, text: string | undefined) => string | undefined} */
export function writeBlob(name, text) {
  const blob = text === undefined ? undefined : { name, text, savedAt: Date.now(), stamp: Math.random() };
  remember(name, blob);
  if (database) for (const due of new Set([name, ...unsaved])) writeBehind(database, due);
  return trouble && (trouble === "full" ? tr("page-storage-full") : tr("page-storage-blocked"));
}

/** @type {(name: string, more: string) => string | undefined} */
export const appendBlob = (name, more) => writeBlob(name, (readBlob(name) ?? "") + more);

/** @type {(name: string, isClaimed: boolean) => void} */
export function claimBlob(name, isClaimed) {
  const [claim, blob] = [claims.get(name), blobs.get(name)];
  claims.delete(name);
  if (isClaimed) claims.set(name, { storedAs: name, stamp: blob?.stamp });
  else if (claim && blob && (claim.theirs || claim.storedAs !== name)) {
    if (claim.storedAs !== name) remember(claim.storedAs, { ...blob, name: claim.storedAs });
    if (unsaved.delete(name) && claim.storedAs !== name) unsaved.add(claim.storedAs);
    remember(name, claim.theirs);
  }
}
