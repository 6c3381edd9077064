#include "tuner/physics_tab.hpp"

#include "formats/text.hpp"
#include "tuner/gui.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <set>
#include <system_error>
#include <utility>

namespace hangtime {

void PhysicsTab::lay_out(float zoom) {
  if (!gui_is_for_fingers()) preset_row(zoom);
  action_row();
  page_row(zoom);
  const float below = (SliderRows::help_height + 5) * zoom + ImGui::GetFrameHeightWithSpacing();
  gui_begin_list(shows_keys_ ? "keys" : "first page", below);
  shows_keys_ ? key_list_.lay_out(std::string(trimmed(search_.data()))) : first_page_.lay_out();
  gui_end_list();
  ImGui::Separator();
  // Above, the presets would push the sliders off a phone's screen.
  gui_is_for_fingers() ? preset_row(zoom) : rows_.lay_out_help();
  tools_.lay_out(zoom);
  if (!ImGui::IsAnyItemActive()) edits_.end_gesture();
}

/// The names are drawn apart, because ImGui would read ## in a label as markup.
void PhysicsTab::preset_row(float zoom) {
  ImGui::SetNextItemWidth(-50 * zoom);
  if (ImGui::BeginCombo("##preset", "", ImGuiComboFlags_HeightLarge)) {
    if (gui_list_item("no preset", false)) edits_.choose_preset("");
    const std::vector<std::string> names = catalogue_.preset_names();
    for (std::size_t index = 0; index < names.size(); ++index) {
      if (gui_list_item(fmt::format("##{}", index).c_str(), names[index] == files_.preset()))
        edits_.choose_preset(names[index]);
      gui_label_last_item(names[index], Align::left);
    }
    ImGui::EndCombo();
  }
  const std::string name = files_.preset().empty() ? "no preset" : "preset " + files_.preset();
  gui_label_last_item(edits_.unsaved().empty() ? name : name + ", with your changes", Align::left);
  rows_.explain_last_item("A preset is a ready-made feel to start from. It is laid over the physics file.");
  ImGui::SameLine();
  if (gui_button("Save as…")) ImGui::OpenPopup("save as");
  rows_.explain_last_item("Makes a new preset of this one and your changes.");
  save_as_popup(zoom);
}

void PhysicsTab::save_as_popup(float zoom) {
  if (!ImGui::BeginPopup("save as")) return;
  const auto is_taken = [&](const std::string& name) {
    std::error_code error;
    return std::filesystem::exists(catalogue_.preset_file(name), error);
  };
  if (ImGui::IsWindowAppearing()) {
    // A name is offered, for those with no keyboard.
    std::string unused = "mine";
    for (int number = 2; is_taken(unused); ++number) unused = fmt::format("mine-{}", number);
    preset_name_ = {};
    unused.copy(preset_name_.data(), preset_name_.size() - 1);
    ImGui::SetKeyboardFocusHere();
  }
  ImGui::SetNextItemWidth(150 * zoom);
  const bool entered =
      ImGui::InputTextWithHint("##name", "name of the preset", preset_name_.data(), preset_name_.size(),
                               ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_AutoSelectAll);
  const std::string name = preset_name_.data();
  const bool taken = is_taken(name);
  if (!name.empty() && !is_preset_name(name)) gui_text("Use letters, digits, - and _.", colours::orange);
  const bool clicked = gui_button(taken ? "Replace that preset" : "Save", is_preset_name(name));
  if ((clicked || (entered && !taken)) && edits_.save_as(name)) ImGui::CloseCurrentPopup();
  ImGui::EndPopup();
}

void PhysicsTab::action_row() {
  const std::size_t count = edits_.unsaved().size();
  const std::string label =
      count == 0 ? "Saved###save" : fmt::format("Save {} change{}###save", count, count == 1 ? "" : "s");
  if (gui_button(label.c_str(), count > 0)) edits_.save();
  std::set<std::string> places;
  for (const auto& [key, value] : edits_.unsaved()) places.insert(files_.name_of(edits_.destination(*key)));
  rows_.explain_last_item(
      count == 0 ? "Nothing has changed since the files were saved."
                 : fmt::format("Writes the changed keys into {} (Ctrl+S). To leave that as it is, use Save as.",
                               fmt::join(places, " and ")));
  const Tuning before = files_.layers().tuning();
  ImGui::SameLine(ImGui::GetWindowWidth() * 0.42F);
  if (gui_button("Undo", edits_.can_undo())) {
    edits_.undo();
    say_changes("Undone", before);
  }
  rows_.explain_last_item("Takes back the last change to the movement (Ctrl+Z).");
  ImGui::SameLine();
  if (gui_button("Redo", edits_.can_redo())) {
    edits_.redo();
    say_changes("Redone", before);
  }
  rows_.explain_last_item("Brings back what Undo took (Ctrl+Y).");
  ImGui::SameLine();
  if (gui_button(edits_.is_on_b() ? "Compare B → A###flip" : "Compare A → B###flip")) edits_.flip();
  rows_.explain_last_item("You have two tunings, A and B, and this flips between them (B). B starts as a copy of A: "
                          "change it, and flip back to feel the difference.");
}

void PhysicsTab::say_changes(std::string_view what, const Tuning& before) {
  std::vector<std::string> changes;
  for (const Tunable& key : tunables()) {
    const auto text = [&](double value) { return files_.text_of(key, value, edits_.destination(key)); };
    const double value = files_.layers().value(key);
    if (value != key.get(before))
      changes.push_back(fmt::format("{} {} → {}", key.key, text(key.get(before)), text(value)));
  }
  if (changes.empty()) return;
  const std::string more = changes.size() > 1 ? fmt::format(", and {} more", changes.size() - 1) : "";
  notices_.say(fmt::format("{}: {}{}", what, changes.front(), more), colours::yellow);
}

void PhysicsTab::page_row(float zoom) {
  ImGui::SetNextItemWidth(120 * zoom);
  if (ImGui::InputTextWithHint("##search", "search: floaty, coyote…", search_.data(), search_.size()))
    shows_keys_ = true;
  if (gui_choice("Basics", !shows_keys_, 1, 3)) {
    shows_keys_ = false;
    search_ = {};
    first_page_.show_basics();
  }
  if (gui_choice("Advanced", shows_keys_, 2, 3)) {
    shows_keys_ = true;
    search_ = {};
  }
  rows_.explain_last_item("Every key of the physics file, by its own name.");
  // A key that was changed in its file too is asked about in its own row.
  const auto is_in_conflict = [&](const auto& change) { return edits_.is_in_conflict(*change.first); };
  const auto conflict = std::find_if(edits_.unsaved().begin(), edits_.unsaved().end(), is_in_conflict);
  const Tunable* key = conflict == edits_.unsaved().end() ? nullptr : conflict->first;
  if (std::exchange(in_conflict_, key) == key || key == nullptr) return;
  shows_keys_ = true;
  search_ = {};
  key->key.copy(search_.data(), search_.size() - 1);
}

} // namespace hangtime
