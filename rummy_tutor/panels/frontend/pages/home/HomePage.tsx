import type { Page } from "../../shell/page";

export function HomePage({ page }: { page: Page }) {
  return <h1 class="rt-column">{page.title}</h1>;
}
