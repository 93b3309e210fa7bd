// Bytes as text, which is how a file travels inside JSON.

/** A function can be handed only so many arguments. */
const BYTES_AT_A_TIME = 8192;

export function toBase64(bytes: Uint8Array): string {
  const parts: string[] = [];
  for (let start = 0; start < bytes.length; start += BYTES_AT_A_TIME) {
    parts.push(String.fromCharCode(...bytes.subarray(start, start + BYTES_AT_A_TIME)));
  }
  return btoa(parts.join(""));
}

export function fromBase64(text: string): Uint8Array {
  const letters = atob(text);
  const bytes = new Uint8Array(letters.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = letters.charCodeAt(index);
  return bytes;
}
