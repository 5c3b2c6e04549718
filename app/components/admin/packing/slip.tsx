import { formatNaira, sum } from "~/lib/money";
import type { Parcel } from "~/lib/orders/packing";
import { plural } from "~/lib/text";
import { CustomerNote } from "../orders/customer-note";
import { OrderSheet, PaperLines, type Letterhead } from "../orders/paper";
import styles from "./packing.module.css";

function collection({ balance: { owing }, paymentMethod, moneyState }: Parcel): string {
  if (moneyState === "delivery-to-settle") return "Delivery is still to settle";
  if (owing === 0) return "Nothing to collect";
  return paymentMethod === "on-delivery"
    ? `Collect ${formatNaira(owing)}`
    : `Not paid: ${formatNaira(owing)} is owing`;
}

export function Slip({ parcel, shop }: { parcel: Parcel; shop: Letterhead }) {
  const { lines, unitsLeftOut } = parcel;
  const units = sum(lines.map((line) => line.quantity));
  return (
    <OrderSheet
      title={parcel.parcel > 1 ? "Packing slip: replacement" : "Packing slip"}
      order={parcel}
      shop={shop}
    >
      <p className={styles.collect}>{collection(parcel)}</p>
      {parcel.customerNote && <CustomerNote note={parcel.customerNote} />}
      <PaperLines
        lines={lines}
        toPack={parcel.isToPack}
        columns={{ Quantity: (line) => line.quantity }}
      />
      <p>
        <strong>{`${plural(units, "item")} in this parcel.`}</strong>
        {unitsLeftOut > 0 &&
          ` ${plural(unitsLeftOut, "refunded item is", "refunded items are")} left out.`}
      </p>
    </OrderSheet>
  );
}
