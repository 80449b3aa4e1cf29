// anywidget's entry point.
import "./shell/tokens.css";
import "./shell/base.css";
import "./shell/forced-colours.css";
import { render } from "preact";
import { App } from "./shell/App";
import { Connection, type WidgetModel } from "./shell/connection";

export default {
  render({ model, el }: { model: WidgetModel; el: HTMLElement }) {
    const connection = new Connection(model);
    render(
      <div class="rt-host">
        <App connection={connection} />
      </div>,
      el,
    );
    return () => {
      render(null, el);
      connection.close();
    };
  },
};
