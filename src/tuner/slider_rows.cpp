#include "tuner/slider_rows.hpp"

#include "formats/physics_file.hpp"
#include "formats/text.hpp"
#include "tuner/gui.hpp"
#include "tuner/slider.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <stdexcept>
#include <utility>

namespace hangtime {
namespace {

bool has_slider(const Tunable& key) { return key.unit != Unit::on_off && key.unit != Unit::choice; }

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

KeyRow SliderRows::row_of(const Subject& subject) const {
  if (subject.trait != nullptr) return {*subject.trait, edits_, files_.layers()};
  return {*subject.tunable, edits_, files_.layers()};
}

void SliderRows::lay_out(const Tunable& tunable, std::string_view need) {
  const KeyRow row = row_of({&tunable});
  lay_out_row(row, row.key().key.substr(tunable.key.find('.') + 1), need);
  if (edits_.is_in_conflict(tunable)) conflict_row(tunable);
}

void SliderRows::lay_out(const Trait& trait) { lay_out_row(row_of({.trait = &trait}), trait.figure.key, {}); }

void SliderRows::lay_out_row(const KeyRow& row, std::string_view name, std::string_view need) {
  const auto zoom = static_cast<float>(context_.canvas.zoom());
  const bool changed = row.has_changed();
  ImGui::PushID(&row.key());
  ImGui::PushStyleVar(ImGuiStyleVar_Alpha, need.empty() ? 1 : 0.4F);
  ImGui::BeginGroup();
  name_widget(row, name, changed ? colours::yellow : colours::cream);
  ImGui::SameLine(102 * zoom);
  ImGui::SetNextItemWidth(92 * zoom);
  typing_for_ == &row.key() ? typing_box(row) : value_widget(row);
  if (changed && row.can_reset()) {
    ImGui::SameLine();
    if (gui_button("• reset")) row.reset();
  } else if (row.trait() == nullptr) {
    ImGui::SameLine();
    const auto [word, colour] = badge_of(files_.layers().origin(row.tunable()));
    gui_text(word, colour);
  }
  ImGui::EndGroup();
  ImGui::PopStyleVar();
  if (ImGui::IsItemHovered() || ImGui::IsItemActive()) {
    pointed_at_ = subject_of(row);
    text_ = need;
  }
  if (gui_is_for_fingers() && unfolded_ == &row.key()) lay_out_unfolded(row, need);
  ImGui::PopID();
}

void SliderRows::name_widget(const KeyRow& row, std::string_view name, SDL_Color colour) {
  if (!gui_is_for_fingers()) {
    gui_text(name, colour);
    if (ImGui::IsItemHovered() && ImGui::IsMouseDoubleClicked(0)) start_typing(row);
    return;
  }
  const bool is_unfolded = unfolded_ == &row.key();
  ImGui::PushStyleColor(ImGuiCol_Button, gui_colour(is_unfolded ? colours::violet : colours::dusk));
  ImGui::PushStyleColor(ImGuiCol_Text, gui_colour(colour));
  if (ImGui::Button("##name", {100 * static_cast<float>(context_.canvas.zoom()), 0}))
    unfolded_ = is_unfolded ? nullptr : &row.key();
  gui_label_last_item(name, Align::left);
  ImGui::PopStyleColor(2);
}

void SliderRows::lay_out_unfolded(const KeyRow& row, std::string_view need) {
  if (gui_button("Type a value")) start_typing(row);
  row.trait() != nullptr ? explain_trait(row) : explain_key(row, need);
  if (row.is_direct() && in_hand() == &row.tunable() && ranges_.key() == in_hand())
    lay_out_range(row, ranges_.answer());
}

void SliderRows::value_widget(const KeyRow& row) {
  const Tunable& key = row.key();
  const bool wants_to_type = ImGui::GetIO().KeyCtrl;
  const double was = row.number();
  double value = was;
  bool moved = false;
  if (has_slider(key)) {
    moved = slider(row, value);
  } else {
    moved = ImGui::Button("##value", {ImGui::CalcItemWidth(), 0});
    value = value < key.most ? value + 1 : key.least;
  }
  if (ImGui::IsItemActivated()) before_gesture_ = files_.layers().tuning();
  if (ImGui::IsItemActive() && has_slider(key)) in_hand_ = subject_of(row);
  moved = moved && !wants_to_type;
  if (moved && row.trait() != nullptr) set_changed_keys(edits_, files_.layers().tuning(), before_gesture_);
  if (moved) row.set(value);
  gui_label_last_item((key.unit == Unit::on_off && row.number() != 0 ? "✓ " : "") +
                      row.label(moved ? row.number() : was));
  if (row.is_direct() && in_hand() == &row.tunable() && ranges_.key() == in_hand() && ranges_.answer().range)
    draw_band(row, *ranges_.answer().range);
  if (wants_to_type && ImGui::IsItemDeactivated()) start_typing(row);
}

void SliderRows::start_typing(const KeyRow& row) {
  typing_for_ = &row.key();
  typing_began_ = false;
  before_gesture_ = files_.layers().tuning();
  before_typing_ = row.text(row.number());
  typed_ = {};
  before_typing_.copy(typed_.data(), typed_.size() - 1);
}

/// ImGui's own box would read "4 tiles" as 4. Each letter takes effect, so that what is half typed counts as unsaved.
void SliderRows::typing_box(const KeyRow& row) {
  // The focus would be lost again while the button of a double click is still down.
  if (!typing_began_ && !ImGui::IsMouseDown(0)) {
    typing_began_ = true;
    ImGui::SetKeyboardFocusHere();
  }
  const bool changed = ImGui::InputText("##typed", typed_.data(), typed_.size(), ImGuiInputTextFlags_AutoSelectAll);
  const bool is_left = ImGui::IsItemDeactivated();
  if (is_left) typing_for_ = nullptr;
  if (!changed && !is_left) return;
  set_changed_keys(edits_, files_.layers().tuning(), before_gesture_);
  try {
    // Esc puts the first text back. The row is made anew, since a unit typed a moment ago may have changed its own.
    if (typed_.data() != before_typing_) row_of(subject_of(row)).type(typed_.data());
  } catch (const std::invalid_argument& mistake) {
    if (is_left) context_.notices.say(mistake.what(), colours::orange);
  }
}

void SliderRows::conflict_row(const Tunable& tunable) {
  const KeyRow row = row_of({&tunable});
  ImGui::PushID(&tunable);
  gui_text("  its file now says " + row.text(row.number(Layer::command_line)), colours::orange);
  ImGui::SameLine();
  if (gui_button("keep mine")) edits_.keep_mine(tunable);
  ImGui::SameLine();
  if (gui_button("take it")) edits_.reset(tunable);
  ImGui::PopID();
}

void SliderRows::explain_last_item(std::string text) {
  if (!ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled)) return;
  pointed_at_.reset();
  text_ = std::move(text);
}

void SliderRows::explain_key(const KeyRow& row, std::string_view need) const {
  const Tunable& key = row.key();
  gui_text(fmt::format("{}: {}", key.key, key.help), colours::frost);
  std::string warning = need.empty() ? "" : fmt::format("No effect now: it needs {}.", need);
  if (&key == &file_keys::launch_speed)
    warning =
        launch_note(Physics{files_.layers().tuning()}, edits_.units().spelling(key, edits_.notation(row.tunable())));
  if (!warning.empty()) return gui_text(warning, colours::orange);
  const Layer origin = files_.layers().origin(row.tunable(), Layer::command_line);
  std::string figures = fmt::format("{} has {}", files_.name_of(origin), row.label(row.number(Layer::command_line)));
  if (has_slider(key)) figures += fmt::format("  ·  range {} to {}", figure_text(row.least()), figure_text(row.most()));
  gui_text(figures, colours::silver);
}

void SliderRows::explain_trait(const KeyRow& row) const {
  std::vector<const Tunable*> keys = row.trait()->keys(files_.layers().tuning());
  // Where these two stand for gravity and launch speed, a change to either moves both.
  const std::array jump{find_tunable("jump.height"), find_tunable("jump.time_to_apex")};
  if (edits_.has_jump_by_gravity() && std::erase(keys, jump[0]) + std::erase(keys, jump[1]) > 0)
    keys.insert(keys.begin(), jump.begin(), jump.end());
  std::vector<std::string> named;
  for (const Tunable* key : keys) {
    const KeyRow behind = row_of({key});
    named.push_back(fmt::format("{} ({})", behind.key().key, behind.label(behind.number())));
  }
  gui_text(row.key().help, colours::frost);
  gui_text(fmt::format("Sets {}.", fmt::join(named, ", ")), colours::silver);
}

void SliderRows::lay_out_help() {
  const auto zoom = static_cast<float>(context_.canvas.zoom());
  const float line = ImGui::GetFrameHeightWithSpacing();
  ImGui::BeginChild("help", {0, help_height * zoom - line}, {}, ImGuiWindowFlags_NoScrollbar);
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ImVec2{});
  if (!pointed_at_) {
    gui_text(text_, colours::frost);
  } else {
    pointed_at_->trait != nullptr ? explain_trait(row_of(*pointed_at_)) : explain_key(row_of(*pointed_at_), text_);
  }
  ImGui::PopStyleVar();
  ImGui::EndChild();
  ImGui::BeginChild("range", {0, ImGui::GetFrameHeight()}, {}, ImGuiWindowFlags_NoScrollbar);
  if (in_hand() != nullptr && ranges_.key() == in_hand()) lay_out_range(row_of(*in_hand_), ranges_.answer());
  ImGui::EndChild();
}

} // namespace hangtime
