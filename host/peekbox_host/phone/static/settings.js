// Keeps the value of every field in a form from one visit to the next.

const STORE = "peekbox-phone-1";

const property = (field) => (field.type === "checkbox" ? "checked" : "value");

/** Calls `apply` now, and after each change. */
export function remember(form, apply) {
  const fields = [...form.querySelectorAll("input, select")];
  try {
    const kept = JSON.parse(localStorage.getItem(STORE));
    for (const field of fields) if (field.id in kept) field[property(field)] = kept[field.id];
  } catch {
    // None were kept.
  }
  apply();
  form.addEventListener("input", () => {
    apply();
    const values = fields.map((field) => [field.id, field[property(field)]]);
    try {
      localStorage.setItem(STORE, JSON.stringify(Object.fromEntries(values)));
    } catch {
      // They last until the page is closed.
    }
  });
}
