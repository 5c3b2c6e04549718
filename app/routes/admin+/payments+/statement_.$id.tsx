import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { Form, useLoaderData } from "@remix-run/react";
import { AdminPage, Panel } from "~/components/admin/page";
import { Choose, CreditFacts, Decision, keyOf } from "~/components/admin/transfers/credit";
import { Field } from "~/components/forms/fields";
import { Button } from "~/components/ui/button";
import {
  bringBankCreditBack,
  putBankCreditToOrder,
  setBankCreditAside,
  takeBankCreditOffOrder,
} from "~/domain/payments/statement/decide";
import { findBankCredit } from "~/domain/payments/statement/records";
import { choicesFor } from "~/domain/payments/statement/review";
import { pageTitle } from "~/lib/page-title";
import { STATEMENT_PAGE } from "~/lib/payments/statement";
import { decisionSchema } from "~/lib/schemas/statement";
import { describeConfirmed } from "~/web/back-office/transfers";
import { wayBack } from "~/web/back-office/way-back";
import { parseOrRefuse, readForm } from "~/web/forms";
import { requirePermission } from "~/web/guards";
import { actThenReturn } from "~/web/notices";
import { found, seeOther } from "~/web/responses";

async function requireCredit({ request, params }: LoaderFunctionArgs) {
  const actor = await requirePermission(request, "confirm-transfers");
  return { actor, credit: found(findBankCredit(Number(params.id) || 0), "No credit found") };
}

export async function loader(args: LoaderFunctionArgs) {
  const { credit } = await requireCredit(args);
  if (credit.paymentId !== null || credit.isReversed || credit.isSetAside) {
    throw seeOther(`${STATEMENT_PAGE}/done`);
  }
  const search = new URL(args.request.url).searchParams.get("search")?.slice(0, 100) ?? "";
  const { id, day, minute, amount, sender, narration } = credit;
  return {
    credit: { id, day, minute, amount, sender, narration },
    search,
    choices: choicesFor(credit, search),
  };
}

export async function action(args: ActionFunctionArgs) {
  const { actor, credit } = await requireCredit(args);
  const form = await readForm(args.request);
  const back = wayBack(args.request, STATEMENT_PAGE);
  // Undoing a payment, or letting one stand that the bank took back, is the owner's decision.
  if ((credit.paymentId !== null || credit.isReversed) && form.get("intent") !== "put") {
    await requirePermission(args.request, "manage-money");
  }

  return actThenReturn(back, () => {
    const decision = parseOrRefuse(form, decisionSchema);
    switch (decision.intent) {
      case "put":
        putBankCreditToOrder({ ...decision, creditId: credit.id }, actor.id);
        return decision.paymentId
          ? "Noted as the transfer that was confirmed by hand"
          : describeConfirmed(decision.orderId).message;
      case "undo":
        takeBankCreditOffOrder(credit.id, decision.paymentId, actor.id);
        return "The credit is off that order";
      case "set-aside":
        setBankCreditAside(credit.id, actor.id);
        return credit.isReversed ? "The payment stands" : "Set aside";
      case "bring-back":
        bringBankCreditBack(credit.id, actor.id);
        return "The credit is back on the statement page";
    }
  });
}

export const meta = pageTitle("Find its order");

export default function Credit() {
  const { credit, search, choices } = useLoaderData<typeof loader>();
  return (
    <AdminPage title="Find its order" back={{ to: STATEMENT_PAGE, label: "Bank statement" }} narrow>
      <Panel>
        <CreditFacts credit={credit} />
        <Decision credit={credit} intent="set-aside">
          Not a sale
        </Decision>
      </Panel>
      <Panel>
        <Form role="search" className="stack">
          <Field
            field={{ id: "search", name: "search", initialValue: search }}
            label="Order number, name or amount"
            type="search"
          />
          <div>
            <Button type="submit" variant="secondary" small>
              Search
            </Button>
          </div>
        </Form>
        {choices.map((one) => (
          <Choose key={keyOf(one)} credit={credit} suggestion={one} />
        ))}
        {choices.length === 0 && <p className="muted">No unpaid order matches.</p>}
      </Panel>
    </AdminPage>
  );
}
