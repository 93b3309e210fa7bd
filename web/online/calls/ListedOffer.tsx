import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { useOfferOnScreen } from "./offersOnScreen";

/** An offer in a list. The banner repeats it only while it is scrolled out of sight. */
export function ListedOffer({ code, children }: { code: string; children: ComponentChildren }) {
  const element = useRef<HTMLDivElement>(null);
  const [isInSight, setInSight] = useState(false);
  useEffect(() => {
    const observer = new IntersectionObserver(
      (changes) => setInSight(Boolean(changes.at(-1)?.isIntersecting)),
      { threshold: 0.5 },
    );
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, []);
  useOfferOnScreen(isInSight ? code : undefined);
  return (
    <div ref={element} class="stack">
      {children}
    </div>
  );
}
