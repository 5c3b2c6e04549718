import { plural } from "~/lib/text";
import styles from "./stars.module.css";

const STAR = "m10 1.5 2.6 5.5 6 .8-4.4 4.1 1.1 6-5.3-2.9-5.3 2.9 1.1-6L1.4 7.8l6-.8z";
const LEFT_HALF = "M10 1.5V15l-5.3 2.9 1.1-6L1.4 7.8l6-.8z";

/** Five stars, each full, half or empty. */
export function Stars({ rating, count }: { rating: number; count: number }) {
  const halves = Math.round(rating * 2);
  return (
    <p className={styles.rating}>
      <svg viewBox="0 0 100 20" width="90" height="18" aria-hidden="true">
        {[0, 1, 2, 3, 4].map((star) => (
          <g key={star} transform={`translate(${star * 20})`}>
            <path d={STAR} fill={halves >= star * 2 + 2 ? undefined : "none"} />
            {halves === star * 2 + 1 && <path d={LEFT_HALF} stroke="none" />}
          </g>
        ))}
      </svg>
      <span>
        {rating.toFixed(1)}
        <span className="visually-hidden"> out of 5</span>
        {count > 0 && ` (${plural(count, "review")})`}
      </span>
    </p>
  );
}
