import { loadMessages } from "../i18n";

export async function loadReview() {
  const review = await import("../review");
  await loadMessages();
  return review;
}
