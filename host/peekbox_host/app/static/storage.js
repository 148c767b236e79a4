// What the browser keeps between visits. Every tab shares it, so read it afresh each time.

const unsaved = new Map(); // With storage off or full, a value lasts as long as this page.

export function recall(name, fallback) {
  try {
    return unsaved.get(name) ?? JSON.parse(localStorage.getItem(`peekbox ${name}`)) ?? fallback;
  } catch {
    return fallback;
  }
}

export function remember(name, value) {
  try {
    localStorage.setItem(`peekbox ${name}`, JSON.stringify(value));
    unsaved.delete(name);
  } catch {
    unsaved.set(name, value);
  }
}
