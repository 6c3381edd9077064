#pragma once

#include <emscripten/val.h>

namespace hangtime::web {

/// The page's side of things: `Host` in page/game.d.ts.
inline emscripten::val host() { return emscripten::val::module_property("host"); }

} // namespace hangtime::web
