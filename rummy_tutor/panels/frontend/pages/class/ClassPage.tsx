import "./class.css";
import { SignOut } from "../../classroom/SignOut";
import { Prose } from "../../prose/Prose";
import { Link } from "../../ui/Link";
import type { Page } from "../../wire";
import { SECTIONS } from "./sections";

interface ClassData extends Page {
  class_name: string;
  sections: { name: string; data: never }[];
}

export function ClassPage({ page }: { page: ClassData }) {
  const notices = page.classroom?.notices ?? [];
  return (
    <div class="rt-column rt-my-class">
      <div class="rt-my-class-head">
        <div>
          <p>{page.class_name}</p>
          <h1>
            Hello, <bdi>{page.classroom?.name}</bdi>
          </h1>
        </div>
        <SignOut part={page.classroom} />
      </div>
      {notices.map(({ text, address, label }) => (
        <div key={address} class="rt-my-class-call">
          <p>
            <Prose text={text} plain />
          </p>
          <Link to={address} variant="gold">
            {label}
          </Link>
        </div>
      ))}
      {page.sections.map(({ name, data }) => {
        const Section = SECTIONS[name];
        return Section && <Section key={name} data={data} />;
      })}
      <section class="rt-panel rt-my-class-own">
        <h2>On your own</h2>
        <p>
          {page.sections.length + notices.length === 0 && "Your teacher has set nothing yet. "}
          Follow a sample round, take a lesson or play the computer. “My class”, at the top of each
          page, brings you back here, and the hand beside it asks your teacher for help.
        </p>
        <Link to="" variant="primary">
          Learn and play
        </Link>
      </section>
    </div>
  );
}
