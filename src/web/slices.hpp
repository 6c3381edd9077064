#pragma once

namespace hangtime::web {

/// Lets the workers' jobs go on for about this long. Call it straight from the browser, with no frame under way.
void run_workers(double milliseconds);
bool any_worker_is_busy();

} // namespace hangtime::web
