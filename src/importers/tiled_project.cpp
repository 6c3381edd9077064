#include "importers/tiled_project.hpp"

#include "formats/paths.hpp"
#include "formats/text.hpp"
#include "importers/tiled.hpp"
#include "importers/tiled_parts.hpp"

#include <fmt/format.h>

#include <regex>
#include <set>
#include <system_error>
#include <tuple>

namespace hangtime {
namespace {

namespace fs = std::filesystem;

std::set<fs::path> files_in(const fs::path& folder) {
  std::set<fs::path> files;
  std::error_code error;
  for (fs::directory_iterator entry{folder, error}; !error && entry != fs::directory_iterator{}; entry.increment(error))
    files.insert(entry->path());
  return files;
}

fs::path folder_of(const fs::path& file) {
  std::error_code error;
  return fs::absolute(file, error).lexically_normal().parent_path();
}

std::optional<fs::path> project_near(const fs::path& map) {
  for (fs::path folder = folder_of(map); folder.has_relative_path(); folder = folder.parent_path()) {
    for (const fs::path& file : files_in(folder)) {
      if (file.extension() == ".tiled-project") return file;
    }
  }
  return std::nullopt;
}

struct PlacedMap {
  Node entry;
  std::string file;
  Vec2 place;
};

/// Tiled's expressions are Perl's. These are the two parts that std::regex lacks and a pattern has a use for.
std::regex expression_of(const std::string& written) {
  const bool ignores_case = written.find("(?i)") != std::string::npos;
  const std::regex extras{R"((\\.)|(\()\?P?<\w+>|\(\?i\))"};
  return std::regex{std::regex_replace(written, extras, "$1$2"),
                    ignores_case ? std::regex::ECMAScript | std::regex::icase : std::regex::ECMAScript};
}

/// A pattern finds maps by their names, which hold their column and row.
void add_matches(const Node& pattern, ImportedMap& imported, std::vector<PlacedMap>& maps) {
  constexpr std::size_t longest_pattern = 200;
  const std::string written = pattern.text("regexp");
  if (written.size() > longest_pattern) pattern.fail("the pattern is longer than the limit of 200 characters");
  try {
    const std::regex expression = expression_of(written);
    if (expression.mark_count() != 2) {
      return imported.warn(pattern, fmt::format("the pattern {} needs two groups in brackets, for the column and the "
                                                "row, but has {}; write any other as (?:...)",
                                                in_quotes(written), expression.mark_count()));
    }
    for (const fs::path& file : files_in(folder_of(imported.file))) {
      const std::string name = utf8_of(file.filename());
      std::smatch match;
      if (name.ends_with(".hangtime.json") || !std::regex_search(name, match, expression)) continue;
      const auto number = [&](int group) {
        std::string_view digits = std::string_view{name}.substr(match.position(group), match.length(group));
        return std::clamp(take_number(digits).value_or(0), -1e6, 1e6);
      };
      maps.push_back({pattern,
                      name,
                      {number(1) * pattern.number("multiplierX", 1) + pattern.number("offsetX"),
                       number(2) * pattern.number("multiplierY", 1) + pattern.number("offsetY")}});
    }
  } catch (const std::regex_error&) {
    pattern.fail("the pattern " + in_quotes(written) + " is not a regular expression that can be read");
  }
}

std::map<std::string, Label> read_classes(const fs::path& project, ImportedMap& imported) {
  std::map<std::string, Label> classes;
  imported.files_used.push_back(project);
  try {
    Document document{Source::read(project)};
    for (const Node& type : document.root().children("propertyTypes"))
      read_properties(type.children("members"), classes[type.text("name")]);
  } catch (const FileError& error) {
    // The map opens in Tiled without its project, too.
    imported.remarks.emplace_back(error.problems().front()).severity = Problem::Severity::warning;
  }
  return classes;
}

} // namespace

bool looks_like_tiled_world(const Json& root) { return root.find("maps") || root.find("patterns"); }

bool looks_like_tiled_project(const Json& root) { return root.find("folders") || root.find("propertyTypes"); }

void read_tiled_world(const Node& world, TiledFiles& files) {
  ImportedMap& imported = files.imported();
  std::vector<PlacedMap> maps;
  for (const Node& entry : world.children("maps"))
    maps.push_back({entry, entry.text("fileName"), {entry.number("x"), entry.number("y")}});
  for (const Node& pattern : world.children("patterns")) add_matches(pattern, imported, maps);
  if (maps.size() > most_rooms) world.fail("the world has more maps than the limit of 1,024");
  std::stable_sort(maps.begin(), maps.end(), [](const PlacedMap& a, const PlacedMap& b) {
    return std::tie(a.place.x, a.place.y) < std::tie(b.place.x, b.place.y);
  });
  std::optional<Vec2> first_size;
  for (const auto& [entry, file, place] : maps) {
    const std::optional<Node> map = files.root_of(entry, file, "map");
    if (!map) continue;
    read_tiled(*map, files, place);
    imported.room_files.push_back(entry.path_to(file));
    first_size = first_size.value_or(imported.tile_size);
  }
  if (!first_size) world.fail(imported.remarks.empty() ? "the world has no maps" : imported.remarks.front().message);
  imported.tile_size = *first_size;
}

void add_class_defaults(ImportedMap& imported) {
  std::vector<Label*> labels;
  const auto add = [&](Label& label) {
    if (!label.type.empty()) labels.push_back(&label);
  };
  for (TileInfo& kind : imported.kinds) {
    add(kind.label);
    for (Shape& shape : kind.shapes) add(shape.label);
  }
  for (ImportedLayer& layer : imported.layers) {
    add(layer.label);
    std::for_each(layer.groups.begin(), layer.groups.end(), add);
    for (Item& item : layer.items) add(item.shape.label);
  }
  const std::optional<fs::path> project = labels.empty() ? std::nullopt : project_near(imported.file);
  if (!project) return;
  std::map<std::string, Label> classes = read_classes(*project, imported);
  for (Label* label : labels) label->inherit(classes[label->type]);
}

} // namespace hangtime
