// Loads Carom, and shows the view that the address names.

import { byId, markCurrent, write } from "./dom.js";

try {
  // Imported here, so that a browser which cannot load Carom is told so.
  const [{ showPair }, { showCrowd, hideCrowd }] = await Promise.all([
    import("./pair.js"),
    import("./crowd.js"),
  ]);
  const route = () => {
    const current = ["#crowd", "#chase"].includes(location.hash) ? "crowd" : "pair";
    for (const view of ["pair", "crowd"]) {
      byId(view, HTMLElement).hidden = view !== current;
      markCurrent(byId(`to-${view}`, HTMLElement), view === current);
    }
    write("notice", "");
    hideCrowd();
    (current === "crowd" ? showCrowd : showPair)();
  };
  addEventListener("hashchange", route);
  route();
} catch (error) {
  write("notice", `The playground could not start: ${String(error)}`);
  throw error;
}
