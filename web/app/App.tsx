import { useEffect, useErrorBoundary } from "preact/hooks";
import { hosting } from "../base/hosting";
import { Problem } from "../base/problem";
import { t } from "../locales";
import { LazyCalls } from "../online/calls/LazyCalls";
import { LazySeekReminder } from "../online/lobby/LazySeekReminder";
import { isForgetful } from "../storage/store";
import { guardAgainstDoubleTaps } from "../ui/doubleTaps";
import { clearToast, Notices, toast } from "../ui/notices";
import { Page, ProblemNote } from "../ui/parts";
import { go, route } from "../ui/router";
import { screenAt } from "./routes";

function Screen({ path }: { path: string }) {
  const [error] = useErrorBoundary((caught) => console.error(caught));
  useEffect(() => {
    scrollTo(0, 0);
    return clearToast;
  }, []);
  if (error) {
    return (
      <Page title={hosting.name} onBack={() => go("")}>
        <ProblemNote problem={Problem.of(error)} />
      </Page>
    );
  }
  return <>{screenAt(path)}</>;
}

export function App() {
  useEffect(guardAgainstDoubleTaps, []);
  useEffect(() => {
    if (isForgetful.value) toast(t("error.storage_forbidden"), { lasting: true });
  }, [isForgetful.value]);
  return (
    <>
      <LazySeekReminder />
      <Screen key={route.value} path={route.value} />
      <LazyCalls />
      <Notices />
    </>
  );
}
