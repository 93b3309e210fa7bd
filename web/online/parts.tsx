// Pieces that the online screens share.
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../locales";
import { lengthName } from "../locales/phrases";
import { catalogue } from "../match/starting";
import { Choice, Select, TextField } from "../shell/fields";
import { type Loaded, useTask } from "../shell/hooks";
import { toast } from "../shell/notices";
import { Button, ProblemNote } from "../shell/parts";
import { Problem } from "../shell/problem";
import { go } from "../shell/router";
import type { TermsView } from "./answers";
import { address, call, keepLogin, linkTo, login } from "./api";

/** Like `useLoaded`, but it loads again every so often, and keeps the last value through a failure. */
export function usePolled<T>(load: () => Promise<T>, every: number, inputs: unknown[] = []) {
  const [loaded, setLoaded] = useState<Loaded<T>>({});
  useEffect(() => {
    let [timer, isWanted] = [0, true];
    async function poll() {
      const fresh = await load().then(
        (value): Loaded<T> => ({ value, problem: undefined }),
        (error) => ({ problem: Problem.of(error) }),
      );
      if (!isWanted) return;
      setLoaded((old) => ({ ...old, ...fresh }));
      if (fresh.problem?.code !== "not_found") timer = window.setTimeout(poll, every);
    }
    poll();
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [login.value?.token, ...inputs]);
  return loaded;
}

export function Form({ onSubmit, children }: { onSubmit(): unknown; children: ComponentChildren }) {
  function onKeyDown(event: KeyboardEvent) {
    if (event.key === "Enter" && event.target instanceof HTMLInputElement) onSubmit();
  }
  return (
    <form class="section" onKeyDown={onKeyDown} onSubmit={(event) => event.preventDefault()}>
      {children}
    </form>
  );
}

/** A button for something that needs an account. A newcomer is first asked for a name. */
export function AsSomebody({ label, onGo }: { label: string; onGo?(): Promise<unknown> }) {
  const [[name, setName], task] = [useState(""), useTask()];
  const isWaiting = task.isRunning || !(login.value || name.trim());
  const submit = () =>
    isWaiting ||
    task.run(async () => {
      if (!login.value) keepLogin(await call<{ token: string }>("POST", "accounts", { name }));
      await onGo?.();
    });
  return (
    <Form onSubmit={submit}>
      {!login.value && <NameField label={t("online.name")} value={name} onChange={setName} />}
      <ProblemNote problem={task.problem} />
      <Button primary label={label} waiting={isWaiting} onClick={submit} />
      {!login.value && (
        <button type="button" class="link" onClick={() => go("account")}>
          {t("account.have_one")}
        </button>
      )}
    </Form>
  );
}

export const NameField = (props: {
  label: string;
  value: string;
  onChange(name: string): void;
}) => <TextField {...props} longest={catalogue.longest_online_name} autocomplete="username" />;

export const VariantField = (props: { value: string; onChange(variant: string): void }) => (
  <Select
    label={t("new.variant")}
    options={catalogue.variants.map(({ key }) => [key, t(`variant.${key}`)])}
    {...props}
  />
);

export const LengthField = (props: { value: number; onChange(length: number): void }) => (
  <Choice
    label={t("new.length")}
    options={catalogue.lengths.map((value) => ({ value, label: String(value) }))}
    {...props}
  />
);

const clockLine = ([bank, delay]: [number, number]) => t("clock.terms", { bank, delay });

export function ClockField(props: { value: string | null; onChange(clock: string | null): void }) {
  const clocks = Object.entries(catalogue.clocks).map(([value, clock]) => ({
    value,
    label: t(`setting.speed.${value}`),
    note: clockLine(clock),
  }));
  const options = [{ value: null, label: t("clock.none") }, ...clocks];
  return <Choice kind="cards" label={t("setting.clock")} options={options} {...props} />;
}

export const gameOf = ({ variant, length }: Pick<TermsView, "variant" | "length">) =>
  `${t(`variant.${variant}`)} · ${lengthName(length)}`;

/** The clock, whether it is rated, and each house rule that is not the usual one. */
export function termsLine({ variant, options, clock, rated }: TermsView) {
  const offered = catalogue.variants.find(({ key }) => key === variant)?.house_rules ?? [];
  const rules = offered.flatMap(({ key, usual, values }) => {
    const [value, name] = [options[key] ?? usual, t(`option.${key}`)];
    const isOn = value === (typeof usual === "boolean" ? true : values[1]);
    return value === usual ? [] : [isOn ? name : t("online.without", { rule: name })];
  });
  const pace = clock ? clockLine(clock) : t("clock.none");
  return [pace, t(rated ? "online.rated" : "online.unrated"), ...rules].join(" · ");
}

/** Shares a link where the device can, and otherwise copies it. */
export async function share(path: string) {
  const url = linkTo(path);
  try {
    if (navigator.share) return await navigator.share({ url });
    await navigator.clipboard.writeText(url);
    toast(t("analysis.copied"));
  } catch (error) {
    if ((error as DOMException).name !== "AbortError") toast(url, { lasting: true });
  }
}

export function Invitation({ path, code }: { path: string; code: string }) {
  const picture = address(`qr.svg?text=${encodeURIComponent(linkTo(path))}`);
  return (
    <div class="invitation">
      <img src={picture} alt={t("online.qr")} />
      <b dir="ltr" data-code={code}>
        {code.replace(/..../, "$& ")}
      </b>
      <code>{linkTo(path)}</code>
      <Button label={t("analysis.share")} onClick={() => share(path)} />
    </div>
  );
}
