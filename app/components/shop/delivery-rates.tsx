import { describeRate, type DeliveryRate } from "~/lib/storefront";

export function DeliveryRates({ rates }: { rates: DeliveryRate[] }) {
  return (
    <dl>
      {rates.map((rate, index) => (
        <div key={index}>
          <dt>
            <strong>{rate.name}</strong>
          </dt>
          <dd className="muted">{describeRate(rate)}</dd>
        </div>
      ))}
    </dl>
  );
}
