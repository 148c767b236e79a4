// Keeps unsaved work. Each tab holds its own, whatever becomes of the host or of the file.
// A copy goes where every tab can see it, so that it outlasts a tab that is closed.

import { recallAll, remember, thisTab } from "../storage.js";

export const tabsWork = (folder) => thisTab.recall(`work in ${folder}`, null);

/** The copy gets a new name each time, so that no two tabs ever write to the same one. */
export function keep(work, unsaved) {
  const earlier = { ...work };
  Object.assign(work, {
    copy: unsaved ? `unsaved ${crypto.randomUUID()}` : null,
    when: Date.now(),
  });
  if (unsaved) remember(work.copy, work);
  thisTab.remember(`work in ${work.folder}`, work);
  discard(earlier);
}

export function discard({ copy }) {
  if (copy) remember(copy, null);
}

/** All the other unsaved work in the same folder, latest first. */
export function othersBeside({ folder, copy }) {
  return recallAll("unsaved ")
    .filter((each) => each?.folder === folder && each.copy !== copy)
    .sort((one, other) => other.when - one.when);
}
