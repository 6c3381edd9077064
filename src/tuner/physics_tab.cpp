#include "tuner/physics_tab.hpp"

#include "formats/paths.hpp"
#include "formats/quantity.hpp"
#include "formats/text.hpp"
#include "platform/folders.hpp"
#include "tuner/gui.hpp"
#include "tuner/slider.hpp"

#include <fmt/format.h>

#include <cmath>
#include <system_error>
#include <utility>

namespace hangtime {
namespace {

std::string_view group_of(const Tunable& tunable) {
  const std::string_view group = tunable.key.substr(0, tunable.key.find('.'));
  return group == "tick_rate" || group == "player" ? "basics" : group;
}

bool matches(const Tunable& tunable, const std::string& search) {
  std::string words = fmt::format("{} {} {}", tunable.key, tunable.key, lowercase(tunable.help));
  std::replace_if(
      words.begin(), words.begin() + std::ssize(tunable.key),
      [](char letter) { return letter == '.' || letter == '_'; }, ' ');
  return words.find(search) != std::string::npos;
}

bool value_widget(const KeyRow& row, double& value) {
  const Tunable& key = row.key();
  if (key.unit != Unit::on_off && key.unit != Unit::choice) return slider(row, value);
  const std::string label = key.unit == Unit::choice ? row.text(value) : value != 0 ? "✓ on" : "off";
  if (!ImGui::Button((label + "###value").c_str(), {ImGui::CalcItemWidth(), 0})) return false;
  value = value < key.most ? value + 1 : key.least;
  return true;
}

std::pair<std::string_view, SDL_Color> badge_of(Layer origin) {
  switch (origin) {
  case Layer::file: return {"file", colours::mauve};
  case Layer::preset: return {"preset", colours::sky};
  case Layer::level: return {"level", colours::lime};
  case Layer::command_line: return {"--set", colours::orange};
  default: return {"built in", colours::violet};
  }
}

} // namespace

void PhysicsTab::lay_out(float zoom) {
  preset_row(zoom);
  action_row();
  ImGui::SetNextItemWidth(-48 * zoom);
  ImGui::InputTextWithHint("##search", "search", search_.data(), search_.size());
  ImGui::SameLine();
  if (gui_button("The file…", true, "Where the physics file is")) ImGui::OpenPopup("file");
  file_popup(zoom);
  ImGui::BeginChild("tunables", {0, -53 * zoom});
  tunable_list(zoom);
  ImGui::EndChild();
  ImGui::Separator();
  help_box();
  if (!ImGui::IsAnyItemActive()) edits_.end_gesture();
}

void PhysicsTab::preset_row(float zoom) {
  ImGui::SetNextItemWidth(-48 * zoom);
  if (ImGui::BeginCombo("##preset", files_.preset().empty() ? "no preset" : ("preset " + files_.preset()).c_str(),
                        ImGuiComboFlags_HeightLarge)) {
    if (ImGui::Selectable("no preset")) edits_.choose_preset("");
    for (const std::string& name : catalogue_.preset_names()) {
      if (ImGui::Selectable(name.c_str(), name == files_.preset())) edits_.choose_preset(name);
    }
    ImGui::EndCombo();
  }
  ImGui::SameLine();
  if (gui_button("Save as…", true, "A new preset, of this one and your changes")) ImGui::OpenPopup("save as");
  save_as_popup(zoom);
}

void PhysicsTab::save_as_popup(float zoom) {
  if (!ImGui::BeginPopup("save as")) return;
  if (ImGui::IsWindowAppearing()) ImGui::SetKeyboardFocusHere();
  ImGui::SetNextItemWidth(150 * zoom);
  const bool entered = ImGui::InputTextWithHint("##name", "name of the preset", preset_name_.data(),
                                                preset_name_.size(), ImGuiInputTextFlags_EnterReturnsTrue);
  const std::string name = preset_name_.data();
  std::error_code error;
  const bool taken = std::filesystem::exists(catalogue_.preset_file(name), error);
  if (!name.empty() && !is_preset_name(name)) gui_text("Use letters, digits, - and _.", colours::orange);
  const bool clicked = gui_button(taken ? "Replace that preset" : "Save", is_preset_name(name));
  if ((clicked || (entered && !taken)) && edits_.save_as(name)) ImGui::CloseCurrentPopup();
  ImGui::EndPopup();
}

void PhysicsTab::file_popup(float zoom) {
  ImGui::SetNextWindowSize({236 * zoom, 0});
  if (!ImGui::BeginPopup("file")) return;
  std::error_code error;
  const std::filesystem::path file = std::filesystem::absolute(files_.path_of(Layer::file), error).lexically_normal();
  gui_text(utf8_of(file), colours::yellow);
  gui_text("Save it in any text editor, and the game follows.", colours::silver);
  for (const auto& [label, path] : {std::pair{"Open it", file}, std::pair{"Open its folder", file.parent_path()}}) {
    if (gui_button(label)) {
      if (!show_in_desktop(path)) notices_.warn("Nothing here opens " + utf8_of(path));
      ImGui::CloseCurrentPopup();
    }
    ImGui::SameLine();
  }
  ImGui::EndPopup();
}

void PhysicsTab::action_row() {
  const std::size_t count = edits_.unsaved().size();
  const std::string label =
      count == 0 ? "Saved###save" : fmt::format("Save {} change{}###save", count, count == 1 ? "" : "s");
  if (gui_button(label.c_str(), count > 0, "Ctrl+S: each value to the file it came from")) edits_.save();
  ImGui::SameLine(ImGui::GetWindowWidth() * 0.42F);
  if (gui_button("Undo", edits_.can_undo(), "Ctrl+Z")) edits_.undo();
  ImGui::SameLine();
  if (gui_button("Redo", edits_.can_redo(), "Ctrl+Y")) edits_.redo();
  ImGui::SameLine();
  if (gui_button(edits_.is_on_b() ? "Tuning B → A###flip" : "Tuning A → B###flip", true, "B: flip between two tunings"))
    edits_.flip();
}

void PhysicsTab::tunable_list(float zoom) {
  const std::string search = lowercase(trimmed(search_.data()));
  std::string_view group;
  bool open = false;
  for (const Tunable& tunable : tunables()) {
    if (!search.empty() && !matches(tunable, search)) continue;
    if (group_of(tunable) != group) {
      group = group_of(tunable);
      const bool has_unsaved = std::any_of(edits_.unsaved().begin(), edits_.unsaved().end(),
                                           [&](const auto& change) { return group_of(*change.first) == group; });
      const bool starts_open = !search.empty() || group != "basics";
      const std::string label = fmt::format("{}{}###{}{}", group, has_unsaved ? " •" : "", group, search.empty());
      open = ImGui::CollapsingHeader(label.c_str(), starts_open ? ImGuiTreeNodeFlags_DefaultOpen : 0);
    }
    if (open) tunable_row(tunable, zoom);
  }
  if (group.empty()) gui_text("No key or help text has that in it.", colours::mauve);
}

void PhysicsTab::tunable_row(const Tunable& tunable, float zoom) {
  const KeyRow row = row_of(tunable);
  const bool unsaved = row.is_unsaved();
  const RangeWatch::Answer* safe = ranges_.key() == &row.key() ? &ranges_.answer() : nullptr;
  ImGui::PushID(&tunable);
  ImGui::BeginGroup();
  gui_text(row.key().key.substr(tunable.key.find('.') + 1), unsaved ? colours::yellow : colours::cream);
  ImGui::SameLine(102 * zoom);
  ImGui::SetNextItemWidth(92 * zoom);
  if (typing_for_ == &tunable) {
    typing_box(tunable);
  } else {
    double value = row.number();
    const bool wants_to_type = ImGui::GetIO().KeyCtrl;
    if (value_widget(row, value) && !wants_to_type) row.set(value);
    if (ImGui::IsItemActive() && &row.key() == &tunable && tunable.unit != Unit::on_off && tunable.unit != Unit::choice)
      in_hand_ = &tunable;
    if (safe != nullptr && safe->range) draw_band(row, *safe->range);
    if (wants_to_type && ImGui::IsItemDeactivated()) start_typing(tunable);
  }
  ImGui::SameLine();
  if (unsaved) {
    if (gui_button("• reset")) row.reset();
  } else {
    const auto [word, colour] = badge_of(files_.layers().origin(tunable));
    gui_text(word, colour);
  }
  ImGui::EndGroup();
  if (ImGui::IsItemHovered() || ImGui::IsItemActive()) pointed_at_ = &tunable;
  if (edits_.is_in_conflict(tunable)) conflict_row(tunable);
  if (safe != nullptr) lay_out_range(row, *safe);
  ImGui::PopID();
}

void PhysicsTab::start_typing(const Tunable& tunable) {
  typing_for_ = &tunable;
  typing_began_ = false;
  typed_ = {};
  const KeyRow row = row_of(tunable);
  row.text(row.number()).copy(typed_.data(), typed_.size() - 1);
}

/// ImGui's own box would read "4 tiles" as 4.
void PhysicsTab::typing_box(const Tunable& tunable) {
  if (!std::exchange(typing_began_, true)) ImGui::SetKeyboardFocusHere();
  if (ImGui::InputText("##typed", typed_.data(), typed_.size(),
                       ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_AutoSelectAll)) {
    try {
      const KeyRow row = row_of(tunable);
      row.set(row.parse(typed_.data()));
    } catch (const std::invalid_argument& mistake) {
      notices_.say(mistake.what(), colours::orange);
    }
  }
  if (ImGui::IsItemDeactivated()) typing_for_ = nullptr;
}

void PhysicsTab::conflict_row(const Tunable& tunable) {
  const KeyRow row = row_of(tunable);
  gui_text("  its file now says " + row.text(row.number(Layer::command_line)), colours::orange);
  ImGui::SameLine();
  if (gui_button("keep mine")) edits_.keep_mine(tunable);
  ImGui::SameLine();
  if (gui_button("take it")) edits_.reset(tunable);
}

void PhysicsTab::help_box() const {
  if (pointed_at_ == nullptr) {
    gui_text(
        "Point at a row for its help. Ctrl+click a slider to type a value. Click in the level to put the player there.",
        colours::mauve);
    return;
  }
  const KeyRow row = row_of(*pointed_at_);
  const Tunable& key = row.key();
  std::string figures = fmt::format("{} = {}", key.key, row.text(row.number()));
  if ((key.unit == Unit::pixels || key.unit == Unit::speed) && !row.symbol().starts_with("tile"))
    figures +=
        fmt::format(" ({:.3g} tiles{})", row.in_ours(row.number()) / tile_size, key.unit == Unit::speed ? "/s" : "");
  std::string origin =
      fmt::format("{} has {}", files_.name_of(files_.layers().origin(*pointed_at_, Layer::command_line)),
                  row.text(row.number(Layer::command_line)));
  if (key.unit != Unit::on_off && key.unit != Unit::choice)
    origin += fmt::format("  ·  range {} to {}", to_digits(row.least(), 4), to_digits(row.most(), 4));
  gui_text(fmt::format("{}\n{}\n{}", figures, key.help, origin), colours::silver);
}

KeyRow PhysicsTab::row_of(const Tunable& tunable) const { return {tunable, edits_, files_.layers()}; }

} // namespace hangtime
