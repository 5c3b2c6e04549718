import { slugify } from "../text";

/** The 36 states and the Federal Capital Territory. */
export const STATES = [
  "Abia",
  "Adamawa",
  "Akwa Ibom",
  "Anambra",
  "Bauchi",
  "Bayelsa",
  "Benue",
  "Borno",
  "Cross River",
  "Delta",
  "Ebonyi",
  "Edo",
  "Ekiti",
  "Enugu",
  "FCT",
  "Gombe",
  "Imo",
  "Jigawa",
  "Kaduna",
  "Kano",
  "Katsina",
  "Kebbi",
  "Kogi",
  "Kwara",
  "Lagos",
  "Nasarawa",
  "Niger",
  "Ogun",
  "Ondo",
  "Osun",
  "Oyo",
  "Plateau",
  "Rivers",
  "Sokoto",
  "Taraba",
  "Yobe",
  "Zamfara",
] as const;

/** Stands among a zone's states for every other country. Its areas are then countries. */
export const ABROAD = "Outside Nigeria";

export const ZONE_STATES = [...STATES, ABROAD] as const;

export const stateLabel = (state: string) => (state === "FCT" ? "FCT (Abuja)" : state);

const lettersOf = (name: string) => slugify(name).replace(/-/g, "");

/** The state that a name means, as in "lagos", "Lagos State" and "Abuja". */
export function stateNamed(name: string): string | undefined {
  const letters = lettersOf(name).replace(/state$/, "");
  if (/^(fct|abuja|federalcapitalterritory){1,2}$/.test(letters)) return "FCT";
  return STATES.find((state) => lettersOf(state) === letters);
}

export function isAbroad({ country = "Nigeria" }: { country?: string }): boolean {
  return !/^(ng|nga|naija|(federalrepublicof)?nigerian?)$/.test(lettersOf(country));
}
