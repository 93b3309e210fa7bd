// What the host of this site offers beyond the files themselves.
import { signal } from "@preact/signals";

export const hosting = signal({ store: false });
