#include "cli/commands.hpp"
#include "formats/physics_file.hpp"
#include "formats/text.hpp"
#include "playthrough/replay.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace hangtime {
namespace {

struct Verdict {
  std::string summary;
  Problems remarks;
};

Verdict examine(const std::string& path) {
  JsonDocument document{Source::read(path)};
  if (looks_like_recording(document.root()))
    return {"a recording of " + in_quotes(Replay{document.root()}.first_level()->name), {}};
  if (looks_like_level(document.root())) {
    const LevelFile file = read_level(document.root());
    return {fmt::format("a level of {} by {} tiles", file.level.plan().columns, file.level.plan().rows), file.warnings};
  }
  const PhysicsFile file = read_physics(document);
  return {fmt::format("physics that sets {} of {} keys", file.settings.size(), tunables().size()), file.warnings};
}

bool check_file(const std::string& path) {
  try {
    const Verdict verdict = examine(path);
    print_problems(verdict.remarks);
    const bool clean = std::all_of(verdict.remarks.begin(), verdict.remarks.end(),
                                   [](const Problem& remark) { return remark.severity == Problem::Severity::note; });
    if (clean) fmt::print("{}\n", printable(path + ": ok, " + verdict.summary));
    return clean;
  } catch (const FileError& error) {
    print_problems(error.problems());
    return false;
  }
}

} // namespace

int check_command(const Options& options) {
  return std::count_if(options.files.begin(), options.files.end(), check_file) == std::ssize(options.files) ? 0 : 1;
}

} // namespace hangtime
