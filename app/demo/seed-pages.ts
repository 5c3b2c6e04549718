import { savePage } from "~/domain/pages";

const ABOUT = `This is a sample page. Write your own under Content, then Pages.

## What we make
Butters, washes and oils for every shade, and for the weather we live in.

## What we promise
- Every pack shows its batch and its best-before date.
- The fee that you see at checkout is the fee that you pay.

[See all products](/collections/all)`;

const FAQ = `These are sample questions.

## How can I pay?
By card, by transfer, or on delivery where we offer it.

## Where is my order?
[Track it](/track) with its number and your phone number.

## Can I send something back?
Read our [returns policy](/returns), then talk to us.`;

export function seedPages(): void {
  savePage({ title: "About us", slug: "about", body: ABOUT, draft: false });
  savePage({ title: "FAQ", slug: "faq", body: FAQ, draft: false });
}
