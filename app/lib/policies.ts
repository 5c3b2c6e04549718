import type { Settings } from "./settings";

export type Policy = keyof Settings["policies"];

export const POLICY_TITLES: Record<Policy, string> = {
  delivery: "Delivery",
  returns: "Returns",
  privacy: "Privacy",
};
