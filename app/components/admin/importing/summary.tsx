import type { Findings, ImportReport } from "~/lib/importing/report";
import { Callout } from "../../ui/callout";
import { Figures } from "../figures";

interface Props {
  report: Omit<ImportReport, keyof Findings | "changes" | "countChanges">;
  isPreview: boolean;
}

const TERMS = {
  products: (
    <>
      <strong>Prices are read as Naira</strong>, whatever currency the file came from.
    </>
  ),
  customers: "Only those whom the file marks Yes will get your news and offers. No one is emailed.",
  "past-orders":
    "These become customers’ history. Your stock and books stay as they are, and no one is emailed.",
};

export function Summary({ report, isPreview }: Props) {
  const { format, encoding, created, updated, skipped, newCategories } = report;
  const figures = isPreview
    ? { "To create": created, "To update": updated, "To skip": skipped }
    : { Created: created, Updated: updated, Skipped: skipped };
  const entries = Object.entries(figures).map(([label, count]) => [
    label,
    count.toLocaleString("en"),
  ]);

  return (
    <>
      <p className="muted">
        {format} file ({encoding}).
        {newCategories.length > 0 && ` New categories: ${newCategories.join(", ")}.`}
      </p>
      <Figures figures={Object.fromEntries(entries)} />
      {isPreview && created + updated === 0 && (
        <Callout tone="bad">
          Nothing can be imported. Fix the problems below and upload the file again.
        </Callout>
      )}
      {isPreview && created + updated > 0 && (
        <Callout>{TERMS[report.kind ?? "products"]} Nothing has changed yet.</Callout>
      )}
    </>
  );
}
