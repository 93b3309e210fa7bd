import { expect, it, vi } from "vitest";
import { toast } from "../../ui/notices";
import { ban, checkLogin } from "../api";
import type { Ban } from "../httpTypes";
import { followRefusal, isBanOnScreen } from "./socketRefusals";

vi.mock("../../base/hosting", () => ({ hosting: { name: "Tavla Royale" } }));
vi.mock("../../ui/notices", () => ({ toast: vi.fn() }));
vi.mock("../api", async () => {
  const { signal } = await import("@preact/signals");
  return { ban: signal(null), checkLogin: vi.fn() };
});

it.each([
  [false, 1],
  [true, 0],
])("if a new ban's screen has opened (%s), %i toasts point to it", async (hasOpened, count) => {
  ban.value = null;
  isBanOnScreen.value = false;
  vi.mocked(toast).mockClear();
  vi.mocked(checkLogin).mockImplementation(async () => {
    ban.value = { reason: "abuse" } as Ban;
    isBanOnScreen.value = hasOpened;
  });
  await followRefusal("unauthorised");
  expect(toast).toHaveBeenCalledTimes(count);
});
