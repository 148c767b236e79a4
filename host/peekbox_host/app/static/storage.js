// What the browser keeps: between visits for every tab, or through a reload for this one.

const PREFIX = "peekbox ";

/** Read a value afresh each time, since another tab may have changed it. Null forgets one. */
function store(area) {
  const unsaved = new Map(); // With storage off or full, a value lasts as long as this page.

  function recall(name, fallback) {
    try {
      return unsaved.get(name) ?? JSON.parse(window[area].getItem(PREFIX + name)) ?? fallback;
    } catch {
      return fallback;
    }
  }

  function remember(name, value) {
    unsaved.delete(name);
    try {
      if (value === null) window[area].removeItem(PREFIX + name);
      else window[area].setItem(PREFIX + name, JSON.stringify(value));
    } catch {
      if (value !== null) unsaved.set(name, value);
    }
  }

  /** Every value whose name begins like this. */
  function recallAll(beginning) {
    const names = new Set(unsaved.keys());
    try {
      for (const key of Object.keys(window[area])) names.add(key.slice(PREFIX.length));
    } catch {
      // Storage is off.
    }
    return [...names].flatMap((name) => (name.startsWith(beginning) ? [recall(name)] : []));
  }

  return { recall, remember, recallAll };
}

export const { recall, remember, recallAll } = store("localStorage");
export const thisTab = store("sessionStorage");
