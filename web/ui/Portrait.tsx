const PORTRAITS = import.meta.glob<string>("./portraits/*.svg", { eager: true, import: "default" });

/** The picture of a host, or of one of the gauntlet's characters. Any other name has none. */
export function Portrait({ name }: { name: string }) {
  const source = PORTRAITS[`./portraits/${name}.svg`];
  return source ? <img class="portrait-art" src={source} alt="" /> : null;
}
