#include "game/level_search.hpp"

#include "formats/disk.hpp"
#include "formats/text.hpp"
#include "game/catalogue.hpp"
#include "importers/import.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <system_error>

namespace hangtime {
namespace {

namespace fs = std::filesystem;

std::string ending_of(const fs::path& file) { return lowercase(utf8_of(file.extension())); }

/// In lower case and with every number made as long as any other, so that plain order is natural order.
std::string natural_key(const fs::path& file) {
  constexpr std::size_t width = 20;
  const std::string name = lowercase(utf8_of(file.stem()));
  std::string key;
  for (std::size_t at = 0; at < name.size();) {
    const std::size_t digits = std::min(name.find_first_not_of("0123456789", at), name.size()) - at;
    const std::size_t taken = std::max<std::size_t>(digits, 1);
    if (digits > 0 && digits < width) key.append(width - digits, '0');
    key.append(name, at, taken);
    at += taken;
  }
  return key + '\n' + utf8_of(file.filename());
}

/// JSON with an error counts, so that a broken level is reported and not passed over.
bool is_a_level(const fs::path& file) {
  const std::string name = lowercase(utf8_of(file.filename()));
  const std::string ending = ending_of(file);
  if (name.starts_with('.') || name.ends_with(".hangtime.json")) return false;
  if (ending != ".json") return ending == ".tmx" || ending == ".tmj" || ending == ".ldtk" || ending == ".world";
  try {
    JsonDocument document{Source::read(file)};
    const Json root = document.root();
    const bool is_tileset = root.find("tilecount") || root.find("columns");
    return !is_tileset && (root.find("tiles") || root.find("objects") || root.find("layers") || root.find("defs"));
  } catch (const FileError&) {
    return name != "physics.json" && name != "game.json";
  }
}

void add_rooms(const fs::path& world, std::set<fs::path>& rooms) {
  try {
    const SharedLevel level = open_level(Source::read(world));
    for (const fs::path& used : level->files_used) rooms.insert(identity_of(used));
  } catch (const FileError&) {
    return; // Whoever opens it as a level will say why.
  }
}

} // namespace

std::vector<fs::path> levels_in(const fs::path& folder, const std::vector<fs::path>& known) {
  std::set<fs::path> left_out(known.begin(), known.end());
  std::map<std::string, fs::path> files;
  std::error_code error;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, error)) {
    if (!entry.is_regular_file(error)) continue;
    files.emplace(natural_key(entry.path()), entry.path().lexically_normal());
    if (ending_of(entry.path()) == ".world") add_rooms(entry.path(), left_out);
  }
  std::vector<fs::path> levels;
  for (const auto& [key, file] : files) {
    if (!left_out.contains(identity_of(file)) && is_a_level(file)) levels.push_back(file);
  }
  return levels;
}

std::vector<std::string> level_names_in(const fs::path& file) {
  try {
    return ending_of(file) == ".ldtk" ? ldtk_level_names(Source::read(file)) : std::vector<std::string>{};
  } catch (const FileError&) {
    return {};
  }
}

} // namespace hangtime
