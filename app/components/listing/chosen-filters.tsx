import { Link } from "@remix-run/react";
import { clsx } from "clsx";
import { FILTER_GROUPS, type FilterChoices, type Filters } from "~/lib/catalogue/filters";
import { formatNaira } from "~/lib/money";
import { Icon } from "../ui/icon";
import styles from "./listing.module.css";
import { useListingAddress } from "./use-listing-address";

interface Props {
  filters: Filters;
  choices: FilterChoices;
}

interface Chip {
  label: string;
  field: [name: string, value: string];
}

function chipsFor({ filters, choices }: Props, params: URLSearchParams): Chip[] {
  const ticked = FILTER_GROUPS.flatMap((group) =>
    choices[group]
      .filter(({ chosen }) => chosen)
      .map(({ label, slug }): Chip => ({ label, field: [group, slug] })),
  );
  const limit = (name: "minPrice" | "maxPrice", words: string): Chip[] => {
    const amount = filters[name];
    if (amount === undefined) return [];
    return [{ label: `${words} ${formatNaira(amount)}`, field: [name, params.get(name) ?? ""] }];
  };
  return [...ticked, ...limit("minPrice", "From"), ...limit("maxPrice", "Up to")];
}

/** Each filter in force, as a link that takes it off. */
export function ChosenFilters(props: Props) {
  const { params, pathWith } = useListingAddress();
  const chips = chipsFor(props, params);
  if (chips.length === 0) return null;

  const kept = [...params].filter(([name]) => name === "search" || name === "sortBy");
  const pathOf = (left: Chip[]) => pathWith([...kept, ...left.map(({ field }) => field)]);

  return (
    <ul className={clsx("cluster", styles.chips)} aria-label="Chosen filters">
      {chips.map((chip) => (
        <li key={chip.field.join()}>
          <Link
            to={pathOf(chips.filter((other) => other !== chip))}
            className={styles.chip}
            aria-label={`Remove filter: ${chip.label}`}
            preventScrollReset
          >
            {chip.label} <Icon name="close" size={14} />
          </Link>
        </li>
      ))}
      {chips.length > 1 && (
        <li>
          <Link to={pathOf([])}>Clear all</Link>
        </li>
      )}
    </ul>
  );
}
