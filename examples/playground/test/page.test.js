// Uses the playground as a person would. The topics run from one file so as to share a browser.

import "./pages/handles.js";
import "./pages/typing.js";
import "./pages/words.js";
import "./pages/picture.js";
import "./pages/curved.js";
import "./pages/crowd.js";
import "./pages/chase.js";
import "./pages/pool.js";
