import generated from "../generated/catalogue.json";
import type { Catalogue, Setup, VariantView } from "./messages";

export const catalogue = generated as unknown as Catalogue;

export const variantOf = (key: string) =>
  catalogue.variants.find((variant) => variant.key === key) as VariantView;

/** Whether a set-up has all of these options. */
export const hasOptions = ({ options }: Pick<Setup, "options">, wanted: Setup["options"]) =>
  Object.entries(wanted).every(([key, value]) => options[key] === value);
