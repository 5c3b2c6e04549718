import type { Page } from "../paging";

export interface Review {
  id: number;
  author: string;
  rating: number;
  body: string;
  skinColour: string | null;
  reply: string;
  createdAt: number;
}

/** A review as the back office sees it. */
export interface ModeratedReview extends Review {
  hidden: boolean;
  product: { slug: string; name: string };
}

/** A product's reviews as one customer sees them. The tallies count all, whatever the filter. */
export interface ReviewsOnShow extends Page<Review> {
  /** How many gave five stars, four, and so on down. */
  byStars: number[];
  bySkinColour: { colour: string; count: number }[];
  /** The filter in force. */
  skinColour: string | null;
}
