import { useCallback, useEffect, useRef, useState } from "react";
import type { ProductCard } from "~/lib/catalogue/products";
import { Card } from "../catalogue/card";
import { CARD_SIZES } from "../catalogue/product-grid";
import { Section } from "../shop/section";
import { Icon } from "../ui/icon";
import styles from "./carousel.module.css";

const STEP_PX = 300;

interface Props {
  eyebrow: string;
  title: string;
  products: ProductCard[];
}

export function Carousel({ products, ...heading }: Props) {
  const track = useRef<HTMLUListElement>(null);
  const [atStart, setAtStart] = useState(true);
  const [atEnd, setAtEnd] = useState(false);

  const measure = useCallback(() => {
    if (!track.current) return;
    const { scrollLeft, scrollWidth, clientWidth } = track.current;
    setAtStart(scrollLeft < 1);
    setAtEnd(scrollLeft + clientWidth > scrollWidth - 1);
  }, []);

  useEffect(() => {
    measure();
    window.addEventListener("resize", measure);
    return () => window.removeEventListener("resize", measure);
  }, [measure, products]);

  const scroll = (direction: 1 | -1) => track.current?.scrollBy({ left: direction * STEP_PX });
  const controls = (
    <div className={`js-only ${styles.controls}`}>
      <button
        type="button"
        aria-label="Scroll left"
        aria-disabled={atStart}
        onClick={() => scroll(-1)}
      >
        <Icon name="back" size={18} />
      </button>
      <button
        type="button"
        aria-label="Scroll right"
        aria-disabled={atEnd}
        onClick={() => scroll(1)}
      >
        <Icon name="forward" size={18} />
      </button>
    </div>
  );

  return (
    <Section {...heading} controls={controls}>
      <ul ref={track} className={styles.track} onScroll={measure}>
        {products.map((product) => (
          <Card key={product.id} product={product} sizes={CARD_SIZES} />
        ))}
      </ul>
    </Section>
  );
}
