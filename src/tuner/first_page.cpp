#include "tuner/first_page.hpp"

#include "tuner/gui.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace hangtime {

void FirstPage::lay_out() {
  lay_out_complaints();
  ImGui::Separator();
  shows_basics() ? lay_out_basics() : lay_out_remedy();
}

void FirstPage::lay_out_complaints() {
  gui_row_text("It feels…", colours::yellow);
  for (std::size_t index = 0; index < complaints().size(); ++index) {
    const Complaint& complaint = complaints()[index];
    // The five words share a row with the title, and the two sentences share the next.
    const bool is_word = complaint.name.find(' ') == std::string_view::npos;
    if (gui_choice(std::string(complaint.name), &complaint == complaint_, index + 1, is_word ? 6 : 2)) {
      complaint_ = &complaint == complaint_ ? nullptr : &complaint;
      last_step_.reset();
    }
    rows_.explain_last_item("Choose the one that fits, to see its usual cause and fix it a step at a time.");
  }
}

void FirstPage::lay_out_basics() {
  using namespace traits;
  for (const Trait* trait : {&jump_height, &short_hop, &air_time, &fall_ratio, &top_speed, &time_to_top_speed,
                             &stopping_distance, &air_control})
    rows_.lay_out(*trait);

  const std::size_t across = gui_is_for_fingers() ? 2 : 3;
  const float column = ImGui::GetContentRegionAvail().x / static_cast<float>(across);
  const Tuning tuning = files_.layers().tuning();
  const Tuning saved = files_.layers().tuning(Layer::command_line);
  for (std::size_t index = 0; index < features().size(); ++index) {
    const Feature& feature = features()[index];
    if (index % across != 0) ImGui::SameLine(column * static_cast<float>(index % across));
    bool on = feature.is_on(tuning);
    ImGui::PushStyleColor(ImGuiCol_Text, gui_colour(on == feature.is_on(saved) ? colours::cream : colours::yellow));
    const bool clicked = ImGui::Checkbox(std::string(feature.name).c_str(), &on);
    ImGui::PopStyleColor();
    if (clicked) set_changed_keys(edits_, tuning, feature.switched(tuning, on, saved));
    std::vector<std::string_view> keys;
    keys.reserve(feature.keys.size());
    for (const auto& [key, usual] : feature.keys) keys.push_back(key);
    rows_.explain_last_item(
        fmt::format("{}\nSets {}.", context_.prompts().fill_in(feature.help), fmt::join(keys, ", ")));
  }
}

void FirstPage::lay_out_remedy() {
  gui_text(fmt::format("Usually {}", complaint_->cause));
  ImGui::Spacing();
  for (const Complaint::Move& move : complaint_->moves) rows_.lay_out(*move.trait);
  ImGui::Spacing();
  const Tuning tuning = files_.layers().tuning();
  const bool has_just_stepped = last_step_ && last_step_->after == tuning;
  ImGui::PushStyleColor(ImGuiCol_Text, gui_colour(colours::ink));
  ImGui::PushStyleColor(ImGuiCol_Button, gui_colour(colours::lime));
  ImGui::PushStyleColor(ImGuiCol_ButtonHovered, gui_colour(colours::cream));
  const bool clicked =
      ImGui::Button(std::string(complaint_->remedy).c_str(), {ImGui::GetContentRegionAvail().x / 2, 0});
  ImGui::PopStyleColor(3);
  if (clicked) {
    edits_.end_gesture();
    set_changed_keys_tidily(edits_, tuning, complaint_->stepped(tuning));
    last_step_ = {tuning, files_.layers().tuning()};
  }
  rows_.explain_last_item(
      "Moves the sliders above one step. Play it, and press again for more. Undo takes a step back.");
  if (gui_choice("← All the basics", false, 1, 2)) return show_basics();
  ImGui::Spacing();
  if (has_just_stepped) lay_out_outcome(*last_step_);
}

void FirstPage::lay_out_outcome(const Step& step) const {
  if (step.before == step.after) return gui_text("These are as far as they go.", colours::orange);
  for (const Complaint::Move& move : complaint_->moves) {
    const KeyRow row{*move.trait, edits_, files_.layers()};
    const std::string before = figure_text(row.from_ours(move.trait->of(step.before)));
    if (before != figure_text(row.number()))
      gui_text(fmt::format("{}: {} → {}", row.key().key, before, row.label(row.number())), colours::lime);
  }
}

} // namespace hangtime
