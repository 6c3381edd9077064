#include "tuner/key_list.hpp"

#include "formats/key_search.hpp"
#include "hangtime/tiles.hpp"
#include "tuner/gui.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace hangtime {
namespace {

/// The keys that start so act only on something that a level may not have.
constexpr auto level_needs = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"slope.", "a level with slopes"},
    {"ice.grip", "a level with ice"},
    {"ice.crack_time", "a level with thin ice"},
    {"conveyor.", "a level with a conveyor"},
    {"ladder.", "a level with a ladder"},
    {"wind.", "a level with wind"},
    {"water.", "a level with water"},
    {"bounce.pad", "a level with a bounce pad"},
    {"knockback.", "a level with enemies"},
    {"stomp.", "a level with enemies"},
});

std::set<std::string_view> survey(const LevelPlan& plan) {
  std::set<std::string_view> found;
  const auto note_ground = [&](Surface surface, bool is_slope) {
    if (is_slope) found.insert("slope.");
    if (surface == Surface::ice) found.insert("ice.grip");
    if (surface == Surface::thin_ice) found.insert({"ice.grip", "ice.crack_time"});
    if (surface == Surface::bounce_pad) found.insert("bounce.pad");
    if (surface == Surface::conveyor_left || surface == Surface::conveyor_right) found.insert("conveyor.");
  };
  const auto note_zone = [&](const Zone& zone) {
    if (zone.kind == Zone::Kind::water) found.insert("water.");
    if (zone.kind == Zone::Kind::ladder) found.insert("ladder.");
  };
  for (const TileKind& kind : tile_kinds) {
    if (std::find(plan.tiles.begin(), plan.tiles.end(), kind.tile) == plan.tiles.end()) continue;
    note_ground(kind.surface, kind.is_slope());
    if (kind.zone) note_zone(*kind.zone);
  }
  for (const Object& object : plan.objects) {
    if (const auto* solid = std::get_if<Solid>(&object))
      note_ground(solid->surface, solid->left_drop != solid->right_drop);
    if (const auto* zone = std::get_if<Zone>(&object)) note_zone(*zone);
    if (std::holds_alternative<Wind>(object)) found.insert("wind.");
    if (std::holds_alternative<Walker>(object)) found.insert({"knockback.", "stomp."});
  }
  return found;
}

std::string_view section_of(const Tunable& tunable) {
  const std::string_view section = tunable.key.substr(0, tunable.key.find('.'));
  return section == "tick_rate" || section == "player" ? "tick rate and box" : section;
}

} // namespace

std::string_view KeyList::unmet_need(const Tunable& tunable) {
  const SharedLevel& level = gameplay_.playthrough().file();
  if (std::exchange(surveyed_, level) != level) in_level_ = survey(level->level.plan());
  for (const auto& [start, need] : level_needs) {
    if (tunable.key.starts_with(start) && !in_level_.contains(start)) return need;
  }
  return tunable.unmet_need(gameplay_.playthrough().physics().tuning());
}

void KeyList::lay_out(const std::string& search) {
  if (std::exchange(searched_for_, search) != search) {
    found_ = keys_about(search);
    ImGui::SetScrollY(0);
  }
  if (found_.empty()) gui_text("No key is about that. Try a word such as floaty, slippery or coyote.", colours::mauve);
  std::string_view section;
  bool open = false;
  for (const Tunable* tunable : found_) {
    if (section_of(*tunable) != section) {
      section = section_of(*tunable);
      const bool has_unsaved = std::any_of(edits_.unsaved().begin(), edits_.unsaved().end(),
                                           [&](const auto& change) { return section_of(*change.first) == section; });
      const bool starts_open = !search.empty() || tunable != &tunables().front();
      const std::string label = fmt::format("{}{}###{}{}", section, has_unsaved ? " •" : "", section, search.empty());
      open = ImGui::CollapsingHeader(label.c_str(), starts_open ? ImGuiTreeNodeFlags_DefaultOpen : 0);
    }
    if (open) rows_.lay_out(*tunable, unmet_need(*tunable));
  }
}

} // namespace hangtime
