import { useState } from "preact/hooks";
import { chooseLanguage, LANGUAGES, language, t } from "../locales";
import { PolicyLinks } from "../online/moderation/PolicyLinks";
import { CHOICES, type Choices, prefer, preferences } from "../storage/preferences";
import { Choice, Section, Switch } from "../ui/fields";
import { Button, Page } from "../ui/parts";
import { installOffer, needsInstallHelp } from "./offline";

const SWITCHES = {
  play: ["oneTap", "fastMode", "autoRoll", "forcedPlays", "autoBearOff", "tutor", "deepHints"],
  senses: ["sound", "haptics", "diceCalls", "reactions"],
  seeing: ["numbers", "colourBlind", "patterns", "reducedMotion"],
} as const;

const OPTIONS = {
  corner: ["top_left", "top_right", "bottom_left", "bottom_right"],
  colour: CHOICES.colour,
  speed: ["slow", "normal", "fast", "instant"],
} as const;

function setLanguage(code: string) {
  // The address's ?lang= would otherwise overrule the choice.
  const address = new URL(location.href);
  address.searchParams.delete("lang");
  history.replaceState(history.state, "", address);
  prefer({ language: code as Choices["language"] });
  chooseLanguage(code);
}

async function install() {
  await installOffer.value?.prompt();
  installOffer.value = null;
}

export function Settings() {
  const chosen = preferences.value;
  const [picked, setPicked] = useState<string>(); // shown as chosen while its catalogue loads
  return (
    <Page title={t("settings")}>
      <Choice
        label={t("setting.language")}
        value={picked ?? language()}
        options={Object.entries(LANGUAGES).map(([value, label]) => ({ value, label, lang: value }))}
        onChange={(code) => {
          setPicked(code);
          setLanguage(code);
        }}
      />
      {(["corner", "colour", "speed"] as const).map((key) => (
        <Choice<string>
          key={key}
          kind={key === "corner" ? "pairs" : undefined}
          label={t(`setting.${key}`)}
          value={chosen[key]}
          options={OPTIONS[key].map((value) => ({ value, label: t(`setting.${key}.${value}`) }))}
          onChange={(value) => prefer({ [key]: value })}
        />
      ))}
      {Object.entries(SWITCHES).map(([group, keys]) => (
        <Section key={group} title={t(`settings.${group}`)}>
          {keys.map((key) => (
            <Switch
              key={key}
              label={t(`setting.${key}`)}
              note={t(`setting.${key}.note`)}
              on={chosen[key]}
              onChange={(on) => prefer({ [key]: on })}
            />
          ))}
        </Section>
      ))}
      {(installOffer.value || needsInstallHelp()) && (
        <Section title={t("install")}>
          <p>{t(installOffer.value ? "install.note" : "install.ios")}</p>
          {installOffer.value && <Button primary label={t("install")} onClick={install} />}
        </Section>
      )}
      <PolicyLinks />
    </Page>
  );
}
