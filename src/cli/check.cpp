#include "analysis/solve.hpp"
#include "cli/commands.hpp"
#include "cli/options.hpp"
#include "formats/physics_file.hpp"
#include "formats/text.hpp"
#include "game/file_kind.hpp"
#include "playthrough/replay.hpp"

#include "formats/paths.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace hangtime {
namespace {

struct Verdict {
  std::string summary;
  Problems remarks;
  std::vector<std::string> findings{};
};

Verdict examine_level(Source source, const LevelOptions& options) {
  const SharedLevel file = open_level(std::move(source), options.choice());
  Verdict verdict{fmt::format("a level of {} by {} tiles", file->level.plan().columns, file->level.plan().rows),
                  file->warnings};
  if (!file->map) return verdict;
  for (const Finding& finding : file->map->findings) verdict.findings.push_back(finding.text());
  if (goals_of(file->level).empty()) verdict.findings.emplace_back("no goal is marked");
  return verdict;
}

Verdict examine(const std::filesystem::path& path, const LevelOptions& options) {
  Source source = Source::read(path);
  const FileKind kind = kind_of(source);
  if (kind == FileKind::level) return examine_level(std::move(source), options);
  JsonDocument document{std::move(source)};
  if (kind == FileKind::recording) {
    const Replay replay{document.root()};
    return {"a recording of " + in_quotes(replay.first_level()->name) + (replay.was_cut_short() ? ", cut short" : ""),
            {}};
  }
  const PhysicsFile file = read_physics(document);
  return {fmt::format("physics that sets {} of {} keys", file.settings.size(), tunables().size()), file.warnings};
}

bool check_file(const std::filesystem::path& path, const LevelOptions& options) {
  try {
    const Verdict verdict = examine(path, options);
    print_problems(verdict.remarks);
    const bool clean = std::all_of(verdict.remarks.begin(), verdict.remarks.end(),
                                   [](const Problem& remark) { return remark.severity == Problem::Severity::note; });
    if (clean) fmt::print("{}\n", printable(utf8_of(path) + ": ok, " + verdict.summary));
    for (const std::string& finding : verdict.findings) fmt::print("  {}\n", printable(finding));
    return clean;
  } catch (const FileError& error) {
    print_problems(error.problems());
    return false;
  }
}

} // namespace

int check_command(Arguments& arguments) {
  std::vector<std::filesystem::path> files;
  arguments.paths("files", "FILE", files, "Levels, Tiled and LDtk maps, physics files and recordings").required();
  LevelOptions options{arguments};
  arguments.examples("  hangtime check config/physics.json assets/levels/*.json");
  arguments.parse();

  const auto is_good = [&](const std::filesystem::path& path) { return check_file(path, options); };
  return std::count_if(files.begin(), files.end(), is_good) == std::ssize(files) ? 0 : 1;
}

} // namespace hangtime
