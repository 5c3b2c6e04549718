import { mayReview, moderateReview, saveReview } from "~/domain/reviews/writing";
import { atTime, HOUR, now } from "~/lib/clock";
import type { User } from "~/lib/users";

const SAMPLES = [
  {
    rating: 4,
    skinColour: "fair",
    body: "Sample review. It does what the label says, and the scent is gentle. I wish it came in a travel size.",
    reply: "Sample reply. Thank you! We have passed that on to the makers.",
  },
  {
    rating: 5,
    skinColour: "dark",
    body: "Sample review. It came sealed and well packed, and has earned its place in my routine. I have already ordered another.",
  },
  {
    rating: 5,
    skinColour: "chocolate",
    body: "Sample review. A little goes a long way, and it has seen me through the harmattan.",
  },
  { rating: 3, body: "Sample review. Good, though it took a few weeks to win me over." },
  { rating: 5, skinColour: "dark", body: "Sample review. The best that I have tried this year." },
];

/** Each product that at least two customers have had delivered gets their reviews. */
export function seedReviews(customers: User[], productIds: number[]): void {
  for (const productId of productIds) {
    const reviewers = customers.filter(({ id }) => mayReview(id, productId));
    if (reviewers.length < 2) continue;

    reviewers.forEach((customer, index) => {
      const sample = SAMPLES[index];
      if (!sample) return;
      const { reply, ...words } = sample;
      const writtenAt = now() - (reviewers.length - index) * 9 * HOUR;
      const review = { ...words, author: customer.name };
      const id = atTime(writtenAt, () => saveReview(customer.id, productId, review));
      if (reply) moderateReview(id, { reply });
    });
  }
}
