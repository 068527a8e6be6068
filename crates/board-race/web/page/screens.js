// The host's screens by their addresses, apart from the game. Each is loaded when it is first opened.

/** @type {import("./lib/router.js").Route[]} */
export const SCREENS = [
  { path: "/", load: () => import("./studio/home.js") },
  { path: "/new", styles: ["lesson", "list"], load: () => import("./studio/lesson/screen.js") },
  { path: "/board/:id/print", styles: ["print"], load: () => import("./studio/print.js") },
  { path: "/new-board", load: () => import("./studio/new-board.js") },

  { path: "/board/:id", load: () => import("./studio/setup.js") },

  {
    path: "/board/:id/edit",
    styles: ["canvas", "editor", "forms", "questions"],
    load: () => import("./studio/editor/screen.js"),
  },
  { path: "/board/:id/try", styles: ["editor"], load: () => import("./studio/editor/trial.js") },
];
