import { writeFile } from "node:fs/promises";
import { countProducts } from "~/domain/reports/stock";
import { SetupError } from "~/lib/config";
import {
  finishedReport,
  nounOf,
  UnreadableFile,
  type ImportReport,
  type Problem,
} from "~/lib/importing/report";
import { Refusal } from "~/lib/refusal";
import { capitalise, plural } from "~/lib/text";
import { loadConfig } from "~/workflows/startup/environment";
import { closeShop, openShop } from "~/workflows/startup/open";
import { withExistingShop, type Command } from "./command";

async function runImport(file: string, flags: Set<string>): Promise<ImportReport> {
  const { importFile } = await import("~/workflows/importing/import-file");
  // The log shares standard output with the report.
  openShop({ ...loadConfig(), logLevel: "silent" });
  const options = {
    dryRun: flags.has("dry-run"),
    withImages: flags.has("images"),
    keepsStock: flags.has("keep-stock"),
  };
  const report = await importFile(file, options).finally(closeShop);

  const recounted = (report.hasPrices ? (report.countChanges ?? []) : []).map(
    ({ line, name, changes }) => ({
      line,
      message: `The file replaces the stock of ${name} (${changes.join(", ")}). Add --keep-stock to leave it.`,
    }),
  );
  return finishedReport({ ...report, warnings: [...report.warnings, ...recounted] });
}

function describe(report: ImportReport, flags: Set<string>): string {
  const { format, encoding, created, updated, skipped, variants, images, newCategories } = report;
  const list = (kind: string, problems: Problem[]) =>
    problems.map(
      ({ line, column, message }) =>
        `${kind}, line ${line}${column ? `, ${column}` : ""}: ${message}`,
    );
  const fate = flags.has("images")
    ? "will download while the shop runs"
    : "left out: add --images to get them";

  const noun = nounOf(report);
  const variantCount = noun === "product" ? ` Variants: ${variants}.` : "";

  const lines = [
    `${format} file (${encoding}).${noun === "customer" ? "" : " Prices are read as Naira."}`,
    ...list("Warning", report.warnings),
    ...list("Error", report.errors),
    newCategories.length > 0 && `New categories: ${newCategories.join(", ")}.`,
    images > 0 && `${plural(images, "image")} ${fate}.`,
    `${capitalise(noun)}s: ${created} created, ${updated} updated, ${skipped} skipped.${variantCount}`,
    flags.has("dry-run") && "This was a dry run: nothing was changed.",
  ];
  return lines.filter(Boolean).join("\n");
}

async function resultAsJson(file: string, flags: Set<string>) {
  try {
    const { created, updated, variants, errors, warnings } = await runImport(file, flags);
    return { created, updated, variants, errors, warnings };
  } catch (error) {
    if (!(error instanceof Refusal || error instanceof SetupError)) throw error;
    const errors = [
      { line: error instanceof UnreadableFile ? error.line : 1, message: error.message },
    ];
    return { created: 0, updated: 0, variants: 0, errors, warnings: [] };
  }
}

export const importCommand: Command = {
  summary:
    "Adds products, counts, customers or past orders from a CSV or .xlsx file. The shop may be running.",
  operands: ["FILE"],
  flags: ["dry-run", "images", "keep-stock", "json"],

  async run([file = ""], flags) {
    const result = await (flags.has("json") ? resultAsJson : runImport)(file, flags);
    console.log(
      "format" in result ? describe(result as ImportReport, flags) : JSON.stringify(result),
    );
    if (result.created + result.updated === 0) process.exitCode = 1;
  },
};

export const exportCommand: Command = {
  summary: "Writes the catalogue as CSV, which Excel opens and `shea import` reads back.",
  operands: ["FILE"],

  run: ([file = ""]) =>
    withExistingShop(async () => {
      const { exportCatalogue } = await import("~/workflows/importing/export");
      await writeFile(file, exportCatalogue()).catch((error: Error) => {
        throw new SetupError(`${file} could not be written: ${error.message}`);
      });
      console.log(`Wrote ${plural(countProducts(), "product")} to ${file}.`);
    }),
};
