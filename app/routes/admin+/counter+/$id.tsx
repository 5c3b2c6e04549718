import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData, useSearchParams } from "@remix-run/react";
import { useState } from "react";
import { flushSync } from "react-dom";
import {
  describeOwing,
  PAPER_WIDTHS,
  Receipt,
  ScreenOnly,
  type PaperWidth,
} from "~/components/admin/counter/receipt";
import { AdminPage, Panel } from "~/components/admin/page";
import { Field } from "~/components/forms/fields";
import { ShopForm } from "~/components/forms/shop-form";
import { useShopForm } from "~/components/forms/use-shop-form";
import { Button, ButtonLink, SubmitButton } from "~/components/ui/button";
import { Callout } from "~/components/ui/callout";
import { Disclosure } from "~/components/ui/disclosure";
import { changeGivenOn, mailReceipt } from "~/domain/counter/receipt";
import { getSettings } from "~/domain/settings";
import { formatNaira } from "~/lib/money";
import { orderChatLink } from "~/lib/orders/link";
import { pageTitle } from "~/lib/page-title";
import { receiptSchema } from "~/lib/schemas/counter";
import { requireOrder } from "~/web/back-office/guards";
import { letterhead } from "~/web/back-office/letterhead";
import { handleForm, readForm } from "~/web/forms";
import { redirectWithNotice } from "~/web/notices";
import { originOf } from "~/web/origin";
import { seeOther } from "~/web/responses";
import { shop as runningShop } from "~/workflows/shop";

/** An order from the website has its invoice, and an email that its customer typed. */
async function requireSale(args: LoaderFunctionArgs) {
  const sale = await requireOrder(args, "handle-orders");
  if (sale.order.channel === "web") throw seeOther(`/admin/orders/${sale.order.id}`);
  return sale;
}

export async function loader(args: LoaderFunctionArgs) {
  const { order } = await requireSale(args);
  const shop = { ...letterhead(), taxId: getSettings("vat").taxId, origin: originOf(args.request) };
  // With no number, WhatsApp asks whom to send it to.
  const addressed = { ...order, phone: order.phone ?? "" };
  return {
    order,
    shop,
    change: changeGivenOn(order.id),
    chat: orderChatLink(order.balance.paid > 0 ? "paid" : "link", addressed, shop),
    sendsMail: runningShop().mailer !== undefined,
  };
}

export async function action(args: ActionFunctionArgs) {
  const { actor, order } = await requireSale(args);
  return handleForm(await readForm(args.request), receiptSchema, ({ email }) => {
    mailReceipt(order.id, email, actor.id);
    const here = `/admin/counter/${order.id}`;
    return runningShop().mailer
      ? redirectWithNotice(here, "success", `The receipt is on its way to ${email}`)
      : redirectWithNotice(here, "warning", "The receipt will wait until the shop can send mail");
  });
}

export const meta = pageTitle("Receipt");

function PrintButtons({ print }: { print: (width: PaperWidth) => void }) {
  return (
    <>
      {PAPER_WIDTHS.map((width) => (
        <Button
          key={width}
          variant="secondary"
          small
          className="js-only"
          onClick={() => print(width)}
        >
          {`Print ${width} mm`}
        </Button>
      ))}
      {PAPER_WIDTHS.map((width) => (
        <ButtonLink
          key={width}
          variant="secondary"
          small
          className="no-js-only"
          to={`?paper=${width}`}
        >
          {`${width} mm paper`}
        </ButtonLink>
      ))}
      <p className="no-js-only small muted">Print this page from your browser’s menu.</p>
    </>
  );
}

export default function SaleReceipt() {
  const { order, shop, change, chat, sendsMail } = useLoaderData<typeof loader>();
  const [params] = useSearchParams();
  const [width, setWidth] = useState<PaperWidth>(params.get("paper") === "58" ? 58 : 80);
  const [form, fields] = useShopForm<{ email: string }>({ defaultValue: { email: order.email } });
  const { owing } = order.balance;

  function print(paper: PaperWidth) {
    flushSync(() => setWidth(paper));
    window.print();
  }

  return (
    <div className="stack">
      <ScreenOnly>
        <AdminPage title={`Sale #${order.number}`} narrow>
          {change > 0 && (
            <Callout tone="good">
              <strong>{`Give ${formatNaira(change)} change`}</strong>
            </Callout>
          )}
          {owing > 0 && (
            <Callout tone="info">{`${describeOwing(order)}: ${formatNaira(owing)}`}</Callout>
          )}
          <ButtonLink to="/admin/counter">Next sale</ButtonLink>
          <Panel>
            <div className="cluster">
              <PrintButtons print={print} />
              <ButtonLink variant="secondary" small to={chat} target="_blank" rel="noreferrer">
                Send on WhatsApp
              </ButtonLink>
              <ButtonLink variant="quiet" small to={`/admin/orders/${order.id}`}>
                Open the order
              </ButtonLink>
            </div>
            <Disclosure title="Send by email" open={Boolean(fields.email.errors)}>
              <ShopForm form={form}>
                <Field
                  field={fields.email}
                  label="Email"
                  hint={!sendsMail && "The shop has no mail server yet, so nothing can leave."}
                  type="email"
                  autoComplete="off"
                  required
                />
                <div>
                  <SubmitButton variant="secondary" small>
                    Email the receipt
                  </SubmitButton>
                </div>
              </ShopForm>
            </Disclosure>
          </Panel>
        </AdminPage>
      </ScreenOnly>
      <Receipt order={order} shop={shop} change={change} width={width} />
    </div>
  );
}
