import { Link } from "@remix-run/react";
import { formatDateTime } from "~/lib/dates";
import {
  IMPORT_STATES,
  type ChangedProduct,
  type ImportState,
  type Problem,
  type ProductOutcome,
} from "~/lib/importing/report";
import { formatNaira } from "~/lib/money";
import { capitalise } from "~/lib/text";
import { Badge, type Tone } from "../../ui/badge";
import { Table, type Column } from "../../ui/table";
import styles from "./importing.module.css";

const STATE_TONES: Partial<Record<ImportState, Tone>> = { interrupted: "warn", done: "good" };

export function ImportBadge({ state }: { state: ImportState }) {
  return <Badge tone={STATE_TONES[state] ?? "plain"}>{IMPORT_STATES[state]}</Badge>;
}

interface Import {
  id: number;
  fileName: string;
  state: ImportState;
  createdAt: number;
}

const IMPORT_COLUMNS: Column<Import>[] = [
  {
    heading: "File",
    kind: "lead",
    cell: ({ id, fileName }) => <Link to={`/admin/import/${id}`}>{fileName}</Link>,
  },
  { heading: "When", cell: ({ createdAt }) => formatDateTime(createdAt) },
  { heading: "Status", cell: ({ state }) => <ImportBadge state={state} /> },
];

export function ImportList({ imports }: { imports: Import[] }) {
  return <Table caption="Recent imports" rows={imports} columns={IMPORT_COLUMNS} />;
}

export function Problems({ problems }: { problems: (Problem & { isError: boolean })[] }) {
  return (
    <ul className={styles.problems}>
      {problems.map(({ line, column, message, isError }, index) => (
        <li key={index}>
          <Badge tone={isError ? "bad" : "warn"}>{isError ? "Skipped" : "Warning"}</Badge>
          <strong>{`Line ${line}${column ? `, ${column}` : ""}`}</strong>
          <p>{message}</p>
        </li>
      ))}
    </ul>
  );
}

export function Changes({
  products,
  isPreview,
}: {
  products: (ChangedProduct & { counts: string[] })[];
  isPreview: boolean;
}) {
  return (
    <ul className="stack small">
      {products.map(({ line, name, changes, counts }) => (
        <li key={line}>
          <strong>{name}</strong>
          {changes.map((change) => (
            <p key={change}>{change}</p>
          ))}
          {counts.length > 0 && (
            <p>{`Stock${isPreview ? ", if you replace it" : ""}: ${counts.join("; ")}`}</p>
          )}
        </li>
      ))}
    </ul>
  );
}

const ACTIONS: Record<ProductOutcome["action"], [Tone, string]> = {
  create: ["good", "New"],
  update: ["plain", "Update"],
  skip: ["bad", "Skip"],
};

function priceOf({ price, oldPrice }: ProductOutcome): string {
  if (price === undefined) return "";
  const isChanged = oldPrice !== undefined && oldPrice !== price;
  return formatNaira(price) + (isChanged ? ` (was ${formatNaira(oldPrice)})` : "");
}

const OUTCOME_COLUMNS: Column<ProductOutcome>[] = [
  { heading: "Name", kind: "lead", cell: ({ name }) => name },
  { heading: "Line", kind: "number", cell: ({ line }) => line },
  { heading: "Variants", kind: "number", cell: ({ variants }) => variants },
  { heading: "Lowest price", kind: "number", cell: priceOf },
  {
    heading: "Result",
    cell: ({ action, draft }) => (
      <Badge tone={ACTIONS[action][0]}>{ACTIONS[action][1] + (draft ? ", draft" : "")}</Badge>
    ),
  },
];

export function Outcomes({ outcomes, noun }: { outcomes: ProductOutcome[]; noun: string }) {
  const rows = outcomes.map((outcome) => ({ ...outcome, id: outcome.line }));
  const columns = OUTCOME_COLUMNS.filter(
    ({ heading }) => noun === "product" || !["Variants", "Lowest price"].includes(heading),
  );
  return <Table caption={`${capitalise(noun)}s in the file`} rows={rows} columns={columns} />;
}
