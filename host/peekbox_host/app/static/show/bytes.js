// Files travel to and from the host as base 64.

import { Trouble } from "../api.js";

export function encoded(bytes) {
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

export function decoded(text) {
  return Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
}

export async function bytesOf(file, largest) {
  if (file.size > largest) throw new Trouble(`${file.name} is too large. Choose another.`, 413);
  try {
    return new Uint8Array(await file.arrayBuffer());
  } catch {
    throw new Trouble(`${file.name} cannot be read. Choose a file, and not a folder.`, 400);
  }
}
