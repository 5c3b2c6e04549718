import { Link } from "@remix-run/react";
import type { ShownProduct } from "~/lib/catalogue/products";
import type { Review, ReviewsOnShow } from "~/lib/catalogue/reviews";
import { formatDate } from "~/lib/dates";
import { capitalise, plural } from "~/lib/text";
import { Swatch } from "../catalogue/swatch";
import { Section } from "../shop/section";
import { Pagination } from "../ui/pagination";
import styles from "./reviews.module.css";
import { Stars } from "./stars";

export function ReviewCard({ review }: { review: Review }) {
  const { author, rating, body, skinColour, reply, createdAt } = review;
  return (
    <article className={styles.review}>
      <div className={styles.top}>
        <Stars rating={rating} count={0} />
        <span>{formatDate(createdAt)}</span>
      </div>
      {body && <p>{body}</p>}
      <div className={styles.byline}>
        <strong>{author}</strong>
        {skinColour && (
          <span>
            <Swatch colour={skinColour} />
            {`${capitalise(skinColour)} skin`}
          </span>
        )}
      </div>
      {reply && (
        <div className={styles.reply}>
          <p className="eyebrow">Our reply</p>
          <p>{reply}</p>
        </div>
      )}
    </article>
  );
}

function Summary({ product, byStars }: { product: ShownProduct; byStars: number[] }) {
  return (
    <div className={styles.summary}>
      <p>
        <strong>{product.rating.toFixed(1)}</strong> out of 5
      </p>
      <ul>
        {byStars.map((count, index) => (
          <li key={index}>
            {plural(5 - index, "star")}
            <span className={styles.bar}>
              <span style={{ width: `${(count / product.reviewCount) * 100}%` }} />
            </span>
            {count}
          </li>
        ))}
      </ul>
      <p>Only buyers whose order was delivered can write a review.</p>
    </div>
  );
}

function SkinFilter({ reviews, total }: { reviews: ReviewsOnShow; total: number }) {
  const choices = [{ colour: "", count: total }, ...reviews.bySkinColour];
  return (
    <nav className={styles.filter} aria-label="Reviews by skin colour">
      {choices.map(({ colour, count }) => (
        <Link
          key={colour}
          to={{ search: colour && `?skin=${colour}`, hash: "reviews" }}
          aria-current={colour === (reviews.skinColour ?? "") || undefined}
          rel="nofollow"
        >
          <Swatch colour={colour} />
          {`${capitalise(colour || "all skin")} (${count})`}
        </Link>
      ))}
    </nav>
  );
}

export function Reviews({ product, reviews }: { product: ShownProduct; reviews: ReviewsOnShow }) {
  return (
    <div id="reviews" className={styles.anchor}>
      <Section title="Reviews" eyebrow="From our buyers">
        <div className={styles.layout}>
          <Summary product={product} byStars={reviews.byStars} />
          <div>
            {reviews.bySkinColour.length > 0 && (
              <SkinFilter reviews={reviews} total={product.reviewCount} />
            )}
            <div className={styles.list}>
              {reviews.items.map((review) => (
                <ReviewCard key={review.id} review={review} />
              ))}
            </div>
            <Pagination of={reviews} hash="#reviews" />
          </div>
        </div>
      </Section>
    </div>
  );
}
