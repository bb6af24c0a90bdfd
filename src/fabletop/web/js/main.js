// Which page an address shows. Each is loaded only when it is wanted.

import { showFailure } from "./notices.js";

async function show() {
  const [, page, name, mode] = location.pathname.split("/").map(decodeURIComponent);
  if (page === "t") return (await import("./table/page.js")).showTable(name, mode === "tv");
  if (page === "rules") return (await import("./rules.js")).showRulesPage(name);
  if (page === "lab") return (await import("./lab/page.js")).showLab(name);
  if (page === "learn") return (await import("./learn/lesson.js")).showLesson(name);
  if (page === "puzzles") return (await import("./learn/puzzles.js")).showPuzzles(name, mode);
  if (page === "j" || page === "join") return (await import("./party/join.js")).showJoin(name);
  return (await import("./shelf/page.js")).showShelf();
}

// A page restored by the Back button would show games as they once stood.
addEventListener("pageshow", (event) => event.persisted && location.reload());
show().catch(showFailure);
