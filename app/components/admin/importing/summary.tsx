import type { Findings, ImportReport } from "~/lib/importing/report";
import { Callout } from "../../ui/callout";
import { Figures } from "../figures";

interface Props {
  report: Omit<ImportReport, keyof Findings | "changes" | "countChanges">;
  isPreview: boolean;
}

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
        <Callout>
          <strong>Prices are read as Naira</strong>, whatever currency the file came from. Nothing
          has changed yet.
        </Callout>
      )}
    </>
  );
}
