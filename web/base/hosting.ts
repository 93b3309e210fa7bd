// What the host of this site offers beyond the files, and which edition it is. The host writes it
// into the page.
export const hosting: {
  online: boolean;
  store: boolean;
  ads: { client: string; script: string; consent: string } | null;
  /** The origin at which an exported site plays online. It is empty where the host is the server. */
  server: string;
  links: { privacy?: string; terms?: string; contact?: string };
  name: string;
  language?: string;
} = {
  online: false,
  store: false,
  ads: null,
  server: "",
  links: {},
  name: "Tavla Royale",
  ...JSON.parse(document.querySelector<HTMLMetaElement>("[name=tavla-hosting]")?.content ?? "{}"),
};
