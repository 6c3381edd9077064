#include "formats/physics_file.hpp"

#include "formats/quantity.hpp"
#include "formats/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <utility>

namespace hangtime {
namespace {

bool is_section(std::string_view key) {
  return std::any_of(tunables().begin(), tunables().end(), [&](const Tunable& tunable) {
    return tunable.key.size() > key.size() && tunable.key[key.size()] == '.' && tunable.key.starts_with(key);
  });
}

/// A real key with the same last part beats one that is merely spelt alike: it is in the wrong section.
std::string unknown_key(std::string_view typed) {
  const std::string lower = lowercase(typed);
  const std::string ending = "." + lower.substr(lower.rfind('.') + 1);
  std::vector<std::string_view> keys;
  std::vector<std::string_view> same_ending;
  for (const Tunable& tunable : tunables()) {
    keys.push_back(tunable.key);
    if (("." + std::string(tunable.key)).ends_with(ending)) same_ending.push_back(tunable.key);
  }
  const std::string message = "unknown key " + in_quotes(typed);
  if (ending == ".gravity" || ending == ".jump_velocity")
    return message + "; it follows from \"jump.height\" and \"jump.time_to_apex\"";
  // With no section to go by, "height" is as near to one of its keys as to another.
  if (lower.find('.') == std::string::npos && same_ending.size() > 1)
    return fmt::format("{}; did you mean \"{}\"?", message, fmt::join(same_ending, "\" or \""));
  auto nearest = nearest_word(typed, same_ending);
  if (!nearest) nearest = same_ending.empty() ? nearest_word(typed, keys) : same_ending.front();
  return nearest ? fmt::format("{}; did you mean \"{}\"?", message, *nearest)
                 : message + "; `hangtime keys` lists them";
}

void visit_section(const Json& section, const std::string& prefix,
                   const std::function<void(const Tunable&, const Json&)>& visit) {
  for (const Json member : section.as(Json::Type::object)) {
    const std::string typed = prefix + std::string(member.key().substr(0, 100));
    const std::string key = lowercase(typed);
    if (key == "version" || is_annotation(std::string_view{key}.substr(key.rfind('.') + 1))) continue;
    if (const Tunable* tunable = find_tunable(key)) {
      visit(*tunable, member);
    } else if (is_section(key) || (prefix.size() < 100 && member.is(Json::Type::object) && member.size() > 0)) {
      visit_section(member, typed + ".", visit);
    } else if (member.source().takes_warnings()) {
      member.source().report(member.key_offset(), unknown_key(typed), Problem::Severity::warning);
    }
  }
}

} // namespace

void for_each_setting(const Json& object, const std::function<void(const Tunable&, const Json&)>& visit) {
  visit_section(object, "", visit);
}

Settings read_settings(const Json& object) {
  Settings settings;
  for_each_setting(object, [&](const Tunable& tunable, const Json& written) {
    const std::optional<double> value = read_quantity(written, Expected::of(tunable));
    if (value && !settings.emplace(&tunable, *value).second) {
      written.source().report(written.key_offset(), fmt::format("{} is repeated; keep one", tunable.key));
    }
  });
  return settings;
}

PhysicsFile read_physics(JsonDocument& document) {
  const Json root = document.root().as(Json::Type::object);
  if (root.find("tiles")) root.fail("this is a level; expected a physics file");
  check_version(root, physics_version);
  Settings settings = read_settings(root);
  return {std::move(settings), document.source().finish()};
}

PhysicsFile read_physics(Source source) {
  JsonDocument document{std::move(source)};
  return read_physics(document);
}

Settings::value_type parse_assignment(std::string_view text) {
  const std::size_t equals = text.find('=');
  if (equals == std::string_view::npos)
    throw std::invalid_argument("found " + in_quotes(text) + "; expected KEY=VALUE, like jump.height=120");
  const std::string_view key = trimmed(text.substr(0, equals));
  std::string_view value = trimmed(text.substr(equals + 1));
  if (value.size() >= 2 && value.starts_with('"') && value.ends_with('"')) value = value.substr(1, value.size() - 2);
  const Tunable* tunable = find_tunable(lowercase(key));
  if (tunable == nullptr) throw std::invalid_argument(unknown_key(key));
  return {tunable, parse_quantity(value, Expected::of(*tunable))};
}

bool is_physics_key(std::string_view key) {
  const std::string lower = lowercase(key);
  return find_tunable(lower) != nullptr || is_section(lower);
}

bool looks_like_level(const Json& root) {
  for (const Json member : root) {
    // No physics key holds a list, so this also knows a level whose "tiles" is misspelt.
    const bool is_list = member.is(Json::Type::array) && !is_physics_key(member.key()) && !is_annotation(member.key());
    if (is_list && member.size() > 0 && (*member.begin()).type() >= Json::Type::string) return true;
  }
  return root.find("tiles") || root.find("objects") || root.find("physics");
}

} // namespace hangtime
