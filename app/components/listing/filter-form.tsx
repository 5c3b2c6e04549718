import { Link } from "@remix-run/react";
import { clsx } from "clsx";
import { useEffect, useRef, useState, type FormEvent, type ReactNode } from "react";
import {
  FILTER_LABELS,
  FILTER_GROUPS,
  SHOW_ALL,
  type FilterChoice,
  type FilterChoices,
  type FilterGroup,
} from "~/lib/catalogue/filters";
import { plural } from "~/lib/text";
import { Swatch } from "../catalogue/swatch";
import { Field } from "../forms/fields";
import { Button } from "../ui/button";
import { Disclosure } from "../ui/disclosure";
import styles from "./filter-form.module.css";
import { useListingAddress } from "./use-listing-address";

const OPEN_AT_FIRST: FilterGroup[] = ["category", "skinColor"];
/** What the address holds that this form has no control for. */
const CARRIED = ["search", "sortBy", SHOW_ALL];

/** Once shown, a group stays as the customer leaves it, whatever they tick. */
function Group({
  title,
  startsOpen,
  children,
}: {
  title: string;
  startsOpen: boolean;
  children: ReactNode;
}) {
  const [open] = useState(startsOpen);
  return (
    <Disclosure title={title} open={open}>
      <fieldset aria-label={title}>{children}</fieldset>
    </Disclosure>
  );
}

interface TickProps {
  group: FilterGroup;
  choice: FilterChoice;
  onChange: () => void;
}

function Tick({ group, choice, onChange }: TickProps) {
  const box = useRef<HTMLInputElement>(null);
  // A link or the back button can change the filters without touching the controls.
  useEffect(() => {
    if (box.current) box.current.checked = choice.chosen;
  }, [choice]);

  return (
    <label className={styles.tick}>
      <input
        ref={box}
        type="checkbox"
        name={group}
        value={choice.slug}
        defaultChecked={choice.chosen}
        onChange={onChange}
      />
      {group === "skinColor" && <Swatch colour={choice.slug} />}
      {choice.label} <span className={styles.count}>{choice.count}</span>
    </label>
  );
}

/** Without JavaScript the new page must open at its filters, which a phone keeps folded. */
function ShowAll({ group, leftOut }: { group: FilterGroup; leftOut?: number }) {
  const { params, pathWith } = useListingAddress();
  if (!leftOut) return null;

  const path = pathWith([...params, [SHOW_ALL, group]]);
  const label = `Show ${leftOut} more`;
  return (
    <>
      <a href={`${path}#filters`} rel="nofollow" className={clsx("no-js-only", styles.more)}>
        {label}
      </a>
      <Link to={path} rel="nofollow" className={clsx("js-only", styles.more)} preventScrollReset>
        {label}
      </Link>
    </>
  );
}

function PriceLimit({ name, label }: { name: string; label: string }) {
  const amount = useListingAddress().params.get(name) ?? "";
  const shown = useRef(amount);
  // Only a new limit replaces what is in the box, so that typing survives a page arriving.
  useEffect(() => {
    const input = document.getElementById(name);
    if (input instanceof HTMLInputElement && amount !== shown.current) input.value = amount;
    shown.current = amount;
  }, [name, amount]);

  const field = { id: name, name, initialValue: amount };
  return <Field field={field} label={label} inputMode="decimal" autoComplete="off" />;
}

interface Props {
  choices: FilterChoices;
  total: number;
  onDone: () => void;
}

export function FilterForm({ choices, total, onDone }: Props) {
  const { pathname, params, apply } = useListingAddress();
  const form = useRef<HTMLFormElement>(null);

  function submit(event: FormEvent) {
    event.preventDefault();
    apply(form.current);
  }

  return (
    <form ref={form} action={pathname} aria-label="Filters" onSubmit={submit}>
      {[...params]
        .filter(([name]) => CARRIED.includes(name))
        .map(([name, value], index) => (
          <input key={index} type="hidden" name={name} value={value} />
        ))}
      {FILTER_GROUPS.filter((group) => choices[group].length > 0).map((group) => (
        <Group
          key={group}
          title={FILTER_LABELS[group]}
          startsOpen={
            OPEN_AT_FIRST.includes(group) ||
            params.has(group) ||
            params.getAll(SHOW_ALL).includes(group)
          }
        >
          {choices[group].map((choice) => (
            <Tick
              key={choice.slug}
              group={group}
              choice={choice}
              onChange={() => apply(form.current)}
            />
          ))}
          <ShowAll group={group} leftOut={choices.leftOut[group]} />
        </Group>
      ))}
      <Group title="Price" startsOpen>
        <div className={styles.prices}>
          <PriceLimit name="minPrice" label="From (₦)" />
          <PriceLimit name="maxPrice" label="To (₦)" />
        </div>
      </Group>
      <div className={styles.buttons}>
        <Button type="submit" variant="secondary" small>
          Apply filters
        </Button>
        <Button type="submit" small className={clsx("js-only", styles.done)} onClick={onDone}>
          Show {plural(total, "product")}
        </Button>
      </div>
    </form>
  );
}
