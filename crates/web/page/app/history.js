// The tab's history. It holds where the person is, for a reload, and one more entry while Back has something to close.

import { back } from "./game.js";

export const LINK_KEY = "table";

/** @type {{ whereabouts?: string, isStep?: boolean }} */
const state = { ...history.state };
let hasWayBack = false;
let wasSomewhere = false;
/** Whether the next step back is our own, and not the person's. */
let isUnwinding = false;

export const whereabouts = () => state.whereabouts;

/** Writes the state to the current entry. The link has done its work once the person is somewhere. */
function save() {
  const url = new URL(location.href);
  wasSomewhere ||= Boolean(state.whereabouts);
  if (wasSomewhere) url.searchParams.delete(LINK_KEY);
  history.replaceState(state, "", url);
}

/** @param {string | undefined} now */
export function noteWhereabouts(now) {
  state.whereabouts = now;
  save();
}

function settle() {
  if (isUnwinding || hasWayBack === Boolean(state.isStep)) return;
  if (hasWayBack) {
    state.isStep = true;
    history.pushState(state, "");
  } else {
    isUnwinding = true;
    history.back();
  }
}

/** @param {boolean} hasOne */
export function noteWayBack(hasOne) {
  hasWayBack = hasOne;
  settle();
}

addEventListener("popstate", (event) => {
  state.isStep = Boolean(event.state?.isStep);
  if (!isUnwinding && !state.isStep) back();
  isUnwinding = false;
  save();
  settle();
});
