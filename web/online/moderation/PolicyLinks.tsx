import "./policyLinks.css";
import { hosting } from "../../base/hosting";
import { t } from "../../locales";

const KINDS = ["privacy", "terms", "contact"] as const;

/** The operator's privacy policy, terms and contact, as far as he has given them. */
export function PolicyLinks() {
  const given = KINDS.filter((kind) => hosting.links[kind]);
  if (!given.length) return null;
  return (
    <p class="policy-links">
      {given.map((kind) => (
        <a key={kind} href={hosting.links[kind]} target="_blank" rel="noopener noreferrer">
          {t(`policy.${kind}`)}
        </a>
      ))}
    </p>
  );
}
