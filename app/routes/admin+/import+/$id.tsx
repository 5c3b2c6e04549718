import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { Link, useLoaderData } from "@remix-run/react";
import { ImageProgress, Progress } from "~/components/admin/importing/progress";
import { StartForm } from "~/components/admin/importing/start-form";
import { Summary } from "~/components/admin/importing/summary";
import { Changes, ImportBadge, Outcomes, Problems } from "~/components/admin/importing/tables";
import { AdminPage, Panel } from "~/components/admin/page";
import { ButtonLink } from "~/components/ui/button";
import { Callout } from "~/components/ui/callout";
import { Pagination } from "~/components/ui/pagination";
import { imageProgress } from "~/domain/importing/images";
import { nounOf } from "~/lib/importing/report";
import { pageTitle } from "~/lib/page-title";
import { startSchema } from "~/lib/schemas/importing";
import { capitalise, plural } from "~/lib/text";
import { changesOf, importSteps, problemsOf, requireImport } from "~/web/back-office/importing";
import { handleForm, readForm } from "~/web/forms";
import { redirectWithNotice } from "~/web/notices";
import { seeOther } from "~/web/responses";

export async function loader(args: LoaderFunctionArgs) {
  const { record, page } = await requireImport(args);
  const { fileName, state, done, total, openingStock, withImages } = record;
  if (state === "mapping") throw seeOther(`${page}/columns`);

  const shown = state === "preview" || state === "done" ? record.report : null;
  const params = new URL(args.request.url).searchParams;
  return {
    page,
    noun: nounOf(record.report),
    fileName,
    state,
    done,
    total,
    choices: {
      openingStock,
      withImages,
      setsStock: state === "preview" ? !shown?.hasPrices : !record.keepsStock,
    },
    recounted: record.report?.recounted ?? 0,
    changes: shown && changesOf(shown, params),
    report: shown && { ...shown, errors: [], warnings: [], changes: [], countChanges: [] },
    problems: shown && problemsOf(shown, params),
    images: imageProgress(record.id),
    imageCount: record.report?.images ?? 0,
    // One from the command line has had no preview, and its file is not kept.
    canResume: record.report !== null,
  };
}

export async function action(args: ActionFunctionArgs) {
  const { admin, record, page } = await requireImport(args);
  return handleForm(await readForm(args.request), startSchema, async (choices) => {
    if (record.state === "preview" && (await (await importSteps()).renewPreview(record))) {
      return redirectWithNotice(
        page,
        "warning",
        "Products were edited after this preview was made, so nothing is imported yet. Check it again.",
      );
    }
    if (record.state === "preview" || record.state === "interrupted") {
      await (await importSteps()).startImport(record, choices, admin.id);
    }
    return seeOther(page);
  });
}

export const meta = pageTitle("Import");

export default function ImportPage() {
  const {
    page,
    noun,
    fileName,
    state,
    done,
    total,
    choices,
    report,
    problems,
    images,
    imageCount,
    canResume,
    recounted,
    changes,
  } = useLoaderData<typeof loader>();
  const count = report ? report.created + report.updated : 0;
  const isProducts = noun === "product";

  return (
    <AdminPage
      title={fileName}
      back={{ to: "/admin/import", label: "Import and export" }}
      actions={<ImportBadge state={state} />}
    >
      {state === "running" && <Progress done={done} total={total} noun={noun} />}
      {state === "interrupted" && (
        <Callout tone="warn">
          This import stopped after {done} of {plural(total, noun)}. Those are in the shop, each one
          whole. {canResume ? "Run it" : "Run the command"} again to finish: nothing will be
          doubled.
        </Callout>
      )}
      {state === "interrupted" && canResume && (
        <StartForm
          choices={choices}
          label="Run again"
          addsProducts={isProducts}
          images={imageCount}
          recounted={recounted}
        />
      )}
      {report && <Summary report={report} isPreview={state === "preview"} />}
      {state === "preview" &&
        isProducts &&
        count > 0 &&
        report?.created === 0 &&
        changes?.total === 0 && (
          <Callout tone="info">
            No name, price or count in the file differs from the shop’s.
          </Callout>
        )}
      {state === "preview" && count > 0 && (
        <StartForm
          addsProducts={isProducts && report?.created !== 0}
          choices={choices}
          label={`Import ${plural(count, noun)}`}
          images={imageCount}
          recounted={recounted}
        />
      )}
      {state === "preview" && (
        <p className="small">
          Is something read wrongly? <Link to={`${page}/columns`}>Match the columns</Link>
        </p>
      )}
      {state === "done" && (
        <div>
          <ButtonLink small to={isProducts ? "/admin/products" : "/admin/customers"}>
            {isProducts ? "See the products" : "See the customers"}
          </ButtonLink>
        </div>
      )}
      <ImageProgress {...images} />
      {problems && problems.total > 0 && (
        <Panel title={plural(problems.total, "problem")}>
          {report?.hasMoreProblems && (
            <p>The file has more problems than these. Mend these, then upload the file again.</p>
          )}
          <Problems problems={problems.items} />
          <Pagination of={problems} inPlace />
        </Panel>
      )}
      {changes && changes.total > 0 && (
        <Panel
          title={`${plural(changes.total, "product")} in the shop ${state === "preview" ? "would change" : "changed"}`}
        >
          {report?.hasMoreChanges && <p>The file changes more products than these.</p>}
          <Changes products={changes.items} isPreview={state === "preview"} />
          <Pagination of={changes} inPlace parameter="changes" />
        </Panel>
      )}
      {report && (
        <Panel
          title={
            count + report.skipped > report.products.length
              ? `The first ${report.products.length} ${noun}s`
              : `${capitalise(noun)}s`
          }
        >
          <Outcomes outcomes={report.products} noun={noun} />
        </Panel>
      )}
    </AdminPage>
  );
}
