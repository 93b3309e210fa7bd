import { isolated, t } from "../../locales";
import { timeName } from "../../locales/phrases";
import { Section } from "../../ui/fields";
import { Button } from "../../ui/parts";
import type { Device } from "../httpTypes";

function nameOf({ browser, system }: Device) {
  if (!browser || !system) return browser ?? system ?? t("account.device.unknown");
  return t("account.device", { browser: isolated(browser), system: isolated(system) });
}

function lastUseLine({ is_this, created, last_used }: Device) {
  if (is_this) return t("account.this_device");
  if (last_used === null) return t("account.device.since", { date: timeName(created) });
  return t("account.device.used", { date: timeName(last_used) });
}

/** The account's signed-in devices, each with the button that signs it out. */
export function Devices(props: { devices: Device[]; onSignOut(device: Device): void }) {
  return (
    <Section title={t("account.devices")}>
      {props.devices.map((device) => (
        <div key={device.id} class="with-button kept">
          <p>
            {nameOf(device)}{" "}
            <small class={device.is_this ? "detail this-device" : "detail"}>
              {lastUseLine(device)}
            </small>
          </p>
          <Button label={t("account.sign_out")} onClick={() => props.onSignOut(device)} />
        </div>
      ))}
    </Section>
  );
}
