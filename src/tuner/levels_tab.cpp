#include "tuner/levels_tab.hpp"

#include "formats/paths.hpp"
#include "render/marks.hpp"
#include "tuner/gui.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

namespace hangtime {
namespace {

struct Status {
  const char* mark;
  const char* words;
  SDL_Color colour;
};

Status status_of(const LevelWatch::Entry& entry) {
  if (!entry.file) return {"!", "cannot be read", colours::orange};
  if (!entry.answer) return {"…", "searching", colours::mauve};
  if (entry.answer->found()) return {"✓", "route found", colours::lime};
  // A search that ran out of budget has not tried everything.
  if (entry.answer->outcome == Outcome::stalled) return {"?", "stuck, trying on", colours::orange};
  if (entry.answer->outcome == Outcome::out_of_states) return {"?", "search gave up", colours::orange};
  if (!entry.file->dials.empty() && entry.answer->obstacle) return {"◇", "not at this setting", colours::frost};
  return {"✗", "no route", colours::red};
}

/// Empty unless a search has failed.
std::string why_not(const LevelWatch::Entry& entry) {
  if (!entry.answer) return {};
  if (entry.answer->outcome != Outcome::walled_off) return entry.answer->stuck_text();
  return goals_of(entry.file->level).empty() ? "it has no goal" : "the goal is walled off";
}

/// What follows the word "reach" while it is shown.
std::string_view progress_of(const Solution* reach) {
  if (reach == nullptr) return " …";
  return reach->gave_up() ? " (in part)" : "";
}

std::string name_of(const LevelWatch::Entry& entry) {
  if (entry.file && !entry.is_other) return entry.file->name;
  return utf8_of(entry.watched.path().filename()) + (entry.choice.start ? " from --start" : "");
}

} // namespace

void LevelsTab::open(std::size_t index) {
  const LevelWatch::Entry& entry = watch_.entries()[index];
  if (index != watch_.current()) gameplay_.open(entry.watched.path(), entry.choice);
  timeline_.set_frozen(false);
}

void LevelsTab::lay_out_verdict() const {
  const LevelWatch::Entry& entry = watch_.entries()[watch_.current()];
  const Status status = status_of(entry);
  const double dt = gameplay_.playthrough().physics().dt();
  std::string text = fmt::format("{} {}", status.mark, status.words);
  if (entry.answer && entry.answer->found())
    text = fmt::format("✓ {:.1f} s", static_cast<double>(entry.answer->route.size()) * dt);
  if (const std::optional<Slack>& slack = watch_.slack()) {
    const auto time = [units = gameplay_.files().units()](double seconds) {
      const bool in_frames = units.style == ShownUnits::Style::frames;
      return in_frames ? units.text(seconds, Unit::seconds) : fmt::format("{:.0f} ms", seconds * 1000);
    };
    text += slack->what.empty() ? fmt::format(", with {} to spare everywhere", time(widest_window))
                                : fmt::format(", with {} for the tightest {}", time(slack->ticks * dt), slack->what);
  }
  gui_text(text, status.colour);
}

void LevelsTab::lay_out_reason() const {
  const LevelWatch::Entry& entry = watch_.entries()[watch_.current()];
  if (const std::string why = why_not(entry); !why.empty()) gui_text(why, status_of(entry).colour);
}

void LevelsTab::lay_out_reach() {
  const std::string_view note = show_reach_ ? progress_of(watch_.reach()) : "";
  ImGui::Checkbox(fmt::format("reach{}###reach", note).c_str(), &show_reach_);
  gui_tip("Shades every tile that the player's feet can get to.\nIn a large level the search may give up first.");
}

void LevelsTab::lay_out(float zoom) {
  ImGui::Checkbox("route", &show_route_);
  ImGui::SameLine();
  lay_out_reach();
  lay_out_verdict();
  lay_out_reason();
  gui_begin_list("levels");
  for (std::size_t index = 0; index < watch_.entries().size(); ++index) {
    const LevelWatch::Entry& entry = watch_.entries()[index];
    const Status status = status_of(entry);
    ImGui::PushID(static_cast<int>(index));
    // The name is drawn apart, because ImGui would read ## in a label as markup.
    if (gui_list_item("##open", index == watch_.current(), 115 * zoom)) open(index);
    ImGui::SameLine(2 * zoom);
    const std::string name = name_of(entry);
    gui_text(name.size() > 24 ? name.substr(0, name.find(' ', 16)) + "…" : name,
             entry.is_unsaved ? colours::yellow : colours::cream);
    ImGui::SameLine(120 * zoom);
    gui_text(fmt::format("{} {}", status.mark, status.words), status.colour);
    if (entry.answer) ImGui::SameLine(200 * zoom);
    if (entry.answer && gui_button(entry.answer->found() ? "watch" : "where", true,
                                   entry.answer->found() ? "See the route played" : "See where the search got stuck")) {
      open(index);
      if (entry.answer->found()) {
        gameplay_.watch(entry.answer->route);
      } else {
        gameplay_.place(entry.answer->path.back());
        gameplay_.presenter().cut();
      }
    }
    if (const std::string why = why_not(entry); !why.empty() && index != watch_.current()) {
      ImGui::Indent(8 * zoom);
      gui_text(why, colours::silver);
      ImGui::Unindent(8 * zoom);
    }
    ImGui::PopID();
  }
  gui_end_list();
}

void LevelsTab::lay_out_summary(float zoom) {
  constexpr std::string_view legend =
      "Can each level still be finished?\n✓ yes   ✗ no   ? none found yet   … searching";
  gui_text("levels", colours::mauve);
  gui_tip(legend);
  const std::vector<LevelWatch::Entry>& entries = watch_.entries();
  const auto has_route = [](const LevelWatch::Entry& entry) { return entry.answer && entry.answer->found(); };
  const auto squares_that_fit = [&] {
    return static_cast<std::size_t>(std::max(
        (ImGui::GetWindowPos().x + ImGui::GetWindowWidth() - ImGui::GetItemRectMax().x - 4 * zoom) / (14 * zoom),
        1.0F));
  };
  std::vector<std::size_t> shown(entries.size());
  std::iota(shown.begin(), shown.end(), 0);
  if (shown.size() > squares_that_fit()) {
    // A count stands for the levels that are well, and the squares go to those that are not.
    ImGui::SameLine();
    gui_text(fmt::format("✓ {} of {}", std::count_if(entries.begin(), entries.end(), has_route), entries.size()),
             colours::lime);
    shown = {watch_.current()};
    for (const bool is_searching : {false, true}) {
      for (std::size_t index = 0; index < entries.size() && shown.size() < squares_that_fit(); ++index) {
        const LevelWatch::Entry& entry = entries[index];
        if (index != watch_.current() && !has_route(entry) && (entry.file && !entry.answer) == is_searching)
          shown.push_back(index);
      }
    }
  }
  for (const std::size_t index : shown) {
    const LevelWatch::Entry& entry = entries[index];
    const Status status = status_of(entry);
    ImGui::SameLine(0, (index == shown.front() ? 4 : 1) * zoom);
    ImGui::PushID(static_cast<int>(index));
    const bool lost = entry.answer && !entry.answer->found();
    ImGui::PushStyleColor(ImGuiCol_Text, gui_colour(lost ? colours::ink : status.colour));
    ImGui::PushStyleColor(ImGuiCol_Button, gui_colour(lost                        ? status.colour
                                                      : index == watch_.current() ? colours::violet
                                                                                  : colours::ink));
    const bool clicked = ImGui::Button(fmt::format("{}###level", status.mark).c_str(), {13 * zoom, 0});
    ImGui::PopStyleColor(2);
    if (entry.is_unsaved) {
      ImGui::GetWindowDrawList()->AddRect(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(),
                                          ImGui::GetColorU32(gui_colour(colours::yellow)), 0, 0, zoom);
    }
    gui_tip(fmt::format("{}: {}{}\n\n{}", name_of(entry), status.words,
                        entry.is_unsaved ? ", with unsaved strokes" : "", legend));
    ImGui::PopID();
    if (clicked) open(index);
  }
}

void LevelsTab::draw_marks(bool with_route_and_reach) const {
  const LevelWatch::Entry& entry = watch_.entries()[watch_.current()];
  if (!entry.answer || entry.file != gameplay_.playthrough().file()) return;
  const Solution& answer = *entry.answer;
  const DrawContext world = gameplay_.presenter().draw_context();
  const Solution* reach = answer.obstacle ? &answer : watch_.reach();
  if (with_route_and_reach && show_reach_ && reach != nullptr) draw_reached(world, reach->reached);
  if (with_route_and_reach && show_route_) {
    draw_path(world, answer.path, answer.found() ? colours::white : colours::red);
    if (const auto& slack = watch_.slack(); slack && !slack->what.empty())
      draw_label(world, slack->feet, fmt::format("tightest {}", slack->what), colours::orange);
  }
  if (answer.obstacle)
    draw_label(world, answer.path.back(), answer.gave_up() ? "got this far" : "stuck here", status_of(entry).colour);
}

} // namespace hangtime
