#include "playthrough/level_patch.hpp"

#include "formats/level_file.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace hangtime {
namespace {

std::string keys_json(const std::map<std::string, std::string>& keys) {
  std::string text;
  for (const auto& [key, json] : keys)
    text += fmt::format("{}{}: {}", text.empty() ? "" : ", ", json_string(key), json);
  return text;
}

std::size_t up_to(const Json& value, std::size_t most) {
  return static_cast<std::size_t>(value.whole(0, static_cast<std::int64_t>(most)));
}

} // namespace

LevelParts LevelParts::of(const Json& level) {
  LevelParts parts;
  for (const Json row : level["tiles"]) parts.rows.emplace_back(row.string());
  for (const Json member : level) {
    if (member.key() == "objects") {
      for (const Json object : member) parts.objects.emplace_back(object.spelling());
    } else if (member.key() != "tiles") {
      parts.keys.emplace(member.key(), member.spelling());
    }
  }
  return parts;
}

std::string LevelParts::text() const {
  std::string tiles;
  for (const std::string& row : rows) tiles += json_string(row) + ",";
  return fmt::format(R"({{"tiles": [{}], "objects": [{}], {}}})", tiles, fmt::join(objects, ","), keys_json(keys));
}

std::optional<LevelPatch> LevelPatch::between(const LevelParts& before, const LevelParts& after) {
  const auto same_size = [](const std::string& one, const std::string& other) { return one.size() == other.size(); };
  const auto same_key = [](const auto& one, const auto& other) { return one.first == other.first; };
  if (!std::equal(before.rows.begin(), before.rows.end(), after.rows.begin(), after.rows.end(), same_size) ||
      !std::equal(before.keys.begin(), before.keys.end(), after.keys.begin(), after.keys.end(), same_key))
    return std::nullopt;

  LevelPatch patch;
  for (std::size_t row = 0; row < after.rows.size(); ++row) {
    const std::string& tiles = after.rows[row];
    const auto first = std::mismatch(tiles.begin(), tiles.end(), before.rows[row].begin()).first;
    if (first == tiles.end()) continue;
    const auto last = std::mismatch(tiles.rbegin(), tiles.rend(), before.rows[row].rbegin()).first.base();
    patch.runs_.push_back({static_cast<std::size_t>(first - tiles.begin()), row, {first, last}});
  }
  const auto [old_first, new_first] =
      std::mismatch(before.objects.begin(), before.objects.end(), after.objects.begin(), after.objects.end());
  const auto [old_last, new_last] = std::mismatch(before.objects.rbegin(), std::reverse_iterator{old_first},
                                                  after.objects.rbegin(), std::reverse_iterator{new_first});
  patch.first_object_ = old_first - before.objects.begin();
  patch.objects_removed_ = old_last.base() - old_first;
  patch.objects_inserted_.assign(new_first, new_last.base());
  for (const auto& [key, json] : after.keys) {
    if (json != before.keys.at(key)) patch.keys_[key] = json;
  }
  return patch;
}

std::string LevelPatch::members() const {
  std::string runs;
  for (const Run& run : runs_) {
    runs += fmt::format(R"({}{{"column": {}, "row": {}, "tiles": {}}})", runs.empty() ? "" : ", ", run.column, run.row,
                        json_string(run.tiles));
  }
  std::string text = runs.empty() ? "" : fmt::format(R"(, "runs": [{}])", runs);
  if (objects_removed_ > 0 || !objects_inserted_.empty()) {
    text += fmt::format(R"(, "objects": {{"first": {}, "remove": {}, "insert": [{}]}})", first_object_,
                        objects_removed_, fmt::join(objects_inserted_, ", "));
  }
  return keys_.empty() ? text : text + fmt::format(R"(, "keys": {{{}}})", keys_json(keys_));
}

LevelPatch LevelPatch::read(const Json& object, LevelParts& level) {
  LevelPatch patch;
  // What is new is checked as a level of its own, since reading the whole level for each stroke would take long.
  LevelParts added{.rows = {"."}, .objects = {}, .keys = {{"start", "[0, 0]"}}};
  if (const auto runs = object.find("runs")) {
    for (const Json run : runs->as(Json::Type::array)) {
      const std::size_t row = up_to(run["row"], level.rows.size() - 1);
      const std::size_t column = up_to(run["column"], level.rows[row].size());
      const std::string_view tiles = run["tiles"].string();
      if (tiles.size() > level.rows[row].size() - column)
        run.fail("the recording is damaged: this lies outside the level");
      patch.runs_.push_back({column, row, std::string{tiles}});
      added.rows.front() += tiles;
    }
  }
  if (const auto objects = object.find("objects")) {
    patch.first_object_ = up_to((*objects)["first"], level.objects.size());
    patch.objects_removed_ = up_to((*objects)["remove"], level.objects.size() - patch.first_object_);
    for (const Json item : (*objects)["insert"].as(Json::Type::array)) added.objects.emplace_back(item.spelling());
    patch.objects_inserted_ = added.objects;
  }
  if (const auto keys = object.find("keys")) {
    for (const Json member : keys->as(Json::Type::object))
      added.keys[std::string{member.key()}] = patch.keys_[std::string{member.key()}] = member.spelling();
  }
  try {
    read_level(Source{"", added.text()});
  } catch (const FileError& error) {
    object.fail("the recording is damaged: " + error.problems().back().message);
  }
  patch.apply_to(level);
  return patch;
}

void LevelPatch::apply_to(LevelParts& level) const {
  for (const Run& run : runs_) level.rows[run.row].replace(run.column, run.tiles.size(), run.tiles);
  const auto first = level.objects.begin() + static_cast<std::ptrdiff_t>(first_object_);
  level.objects.insert(level.objects.erase(first, first + static_cast<std::ptrdiff_t>(objects_removed_)),
                       objects_inserted_.begin(), objects_inserted_.end());
  for (const auto& [key, json] : keys_) level.keys[key] = json;
}

} // namespace hangtime
