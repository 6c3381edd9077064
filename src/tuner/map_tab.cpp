#include "tuner/map_tab.hpp"

#include "formats/paths.hpp"
#include "formats/quantity.hpp"
#include "hangtime/tiles.hpp"
#include "importers/sidecar.hpp"
#include "tuner/gui.hpp"

#include <fmt/format.h>

#include <utility>

namespace hangtime {
namespace {

Box tile_at(Vec2 point) {
  const CellRange cell = tiles_touching(point_box(point));
  return tile_box(cell.left, cell.top);
}

/// A point or a line is hard to hit.
Box easy_to_hit(const Box& box) { return box.grown(box.width() < 8 ? 8 : 0, box.height() < 8 ? 8 : 0); }

} // namespace

const Tunable* MapTab::key_to_mend() const {
  const auto& answer = watch_.entries()[watch_.current()].answer;
  return answer && !answer->found() && answer->outcome != Outcome::walled_off ? find_tunable("jump.height") : nullptr;
}

void MapTab::pick(Vec2 point) {
  depth_ = point_ && tile_at(*point_) == tile_at(point) ? depth_ + 1 : 0;
  point_ = point;
  const MapReport& report = file().map.value();
  std::vector<const MapReport::Thing*> here;
  for (const MapReport::Thing& thing : report.things) {
    if (easy_to_hit(thing.box).contains(point)) here.insert(here.begin(), &thing);
  }
  choice_.reset();
  if (here.empty()) return;
  const MapReport::Thing& thing = *here[depth_ % here.size()];
  choice_ = {report.findings[thing.finding].subject, report.findings[thing.finding].why, thing.own_name};
}

const Finding* MapTab::chosen_finding() const {
  if (!choice_) return nullptr;
  const MapReport& report = file().map.value();
  const Finding* nearest = nullptr;
  for (const Finding& finding : report.findings) {
    if (finding.subject == choice_->subject && (nearest == nullptr || finding.why == choice_->why)) nearest = &finding;
  }
  for (const MapReport::Thing& thing : report.things) {
    const Finding& finding = report.findings[thing.finding];
    if (!thing.own_name.empty() && thing.own_name == choice_->own_name && finding.subject == choice_->subject)
      return &finding;
  }
  return nearest;
}

bool MapTab::is_chosen(const MapReport::Thing& thing, const Finding* finding) const {
  if (only_this_one_ && !choice_->own_name.empty()) return thing.own_name == choice_->own_name;
  return &file().map->findings[thing.finding] == finding;
}

void MapTab::lay_out() {
  levels_.lay_out_verdict();
  lay_out_jump_offer();
  lay_out_places();
  lay_out_meanings();
  lay_out_list();
  lay_out_undo();
  if (correction_) write_correction();
}

void MapTab::lay_out_undo() {
  if (gui_button("Undo", !history().undo.empty(), "Ctrl+Z")) undo();
  ImGui::SameLine();
  if (gui_button("Redo", !history().redo.empty(), "Ctrl+Y")) redo();
  ImGui::SameLine();
  gui_text(utf8_of(file().overrides_file.filename()), colours::mauve);
}

void MapTab::write_correction() {
  const auto write = std::exchange(correction_, nullptr);
  try {
    FileSnapshot before = FileSnapshot::of(file().overrides_file);
    write(file());
    history().undo.push_back(std::move(before));
    history().redo.clear();
  } catch (const FileError& error) {
    return notices_.warn("Not saved. " + error.problems().front().text());
  }
  notices_.say("Saved in " + utf8_of(file().overrides_file.filename()), colours::lime);
  reload();
}

void MapTab::take_step(std::vector<FileSnapshot>& from, std::vector<FileSnapshot>& to) {
  if (from.empty()) return;
  try {
    to.push_back(from.back().put_back());
  } catch (const FileError& error) {
    return notices_.warn("Not done. " + error.problems().front().text());
  }
  from.pop_back();
  reload();
}

void MapTab::reload() {
  const std::optional<Vec2> start = file().level.plan().start;
  gameplay_.files().reload_level();
  gameplay_.sync();
  if (file().level.plan().start != start) gameplay_.restart();
}

void MapTab::lay_out_jump_offer() {
  const Tunable* key = key_to_mend();
  if (key == nullptr || ranges_.key() != key) return;
  const RangeWatch::Answer& answer = ranges_.answer();
  if (!answer.range)
    return gui_text(answer.is_final ? "No height of jump gives a route." : "Looking for a jump that gives one…",
                    colours::mauve);
  const double now = key->get(gameplay_.playthrough().physics().tuning());
  const double height = std::clamp(now, answer.range->least.works, answer.range->most.works);
  if (height == now) return;
  const std::string offer = fmt::format("Use a jump of {:.1f} tiles in this map###offer", height / tile_size);
  if (!gui_button(offer.c_str(), true, "The nearest jump.height that gives a route")) return;
  correct([this, key, height](const LevelFile& map) {
    write_physics(map, *key, height);
    gameplay_.files().forget_above_files({{key, height}}); // A slider would hide it.
  });
}

void MapTab::lay_out_places() {
  if (!point_ || !file().level.bounds().contains(*point_))
    return gui_text("Click a thing in the level or in this list, to say what it is.", colours::silver);
  const CellRange cell = tiles_touching(point_box(*point_));
  for (const char* key : {"start", "goal"}) {
    if (gui_button(fmt::format("{} here", key).c_str()))
      correct([=](const LevelFile& map) { write_place(map, key, cell.left, cell.top); });
    ImGui::SameLine();
  }
  gui_text(fmt::format("tile {},{}", cell.left, cell.top), colours::silver);
}

void MapTab::lay_out_meanings() {
  const Finding* finding = chosen_finding();
  if (finding == nullptr) return;
  gui_text(finding->subject, colours::yellow);
  if (!choice_->own_name.empty()) {
    ImGui::Checkbox("only", &only_this_one_);
    ImGui::SameLine();
    gui_text(choice_->own_name);
  }
  const std::string name = only_this_one_ && !choice_->own_name.empty() ? choice_->own_name : finding->name;
  if (name.empty()) return gui_text("It has no name to be corrected by.", colours::mauve);
  constexpr std::size_t across = 3;
  std::size_t shown = 0;
  for (const std::string_view meaning : meaning_names) {
    if (meaning == "ledge") continue; // It is a guess between two of the others.
    std::string label{meaning == "moving_platform" ? "lift" : meaning};
    if (label.starts_with("conveyor_")) label.replace(0, label.find('_'), "belt");
    std::replace(label.begin(), label.end(), '_', ' ');
    if (gui_choice(label, meaning == finding->meaning, shown++, across))
      correct([=](const LevelFile& map) { write_meaning(map, name, meaning_named(meaning)); });
  }
  if (gui_choice("guess again", false, shown, across))
    correct([=](const LevelFile& map) { write_meaning(map, name, {}); });
}

void MapTab::lay_out_list() {
  ImGui::Separator();
  gui_begin_list("findings", ImGui::GetFrameHeightWithSpacing());
  levels_.lay_out_reason();
  for (const Problem& remark : file().warnings) gui_text(remark.message, colours::orange);
  const Finding* chosen = chosen_finding();
  for (const Finding& finding : file().map->findings) {
    const SDL_Color colour = finding.is_understood && finding.meaning != "scenery" ? colours::cream : colours::silver;
    gui_text((finding.is_understood ? "• " : "? ") + finding.text(), &finding == chosen ? colours::yellow : colour);
    if (finding.name.empty() || !ImGui::IsItemHovered()) continue;
    ImGui::GetWindowDrawList()->AddRectFilled(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(),
                                              IM_COL32(255, 255, 255, 30));
    if (ImGui::IsMouseClicked(0)) choice_ = {finding.subject, finding.why};
  }
  gui_end_list();
}

void MapTab::draw() const {
  if (!has_a_map()) return;
  const DrawContext world = gameplay_.presenter().draw_context();
  const Box seen = world.view.visible();
  if (const Finding* finding = chosen_finding()) {
    for (const MapReport::Thing& thing : file().map->things) {
      const Box box = easy_to_hit(thing.box);
      if (!overlap(box, seen) || !is_chosen(thing, finding)) continue;
      world.fill(box, colours::faded(colours::yellow, 0.25));
      world.canvas.outline(world.view.to_screen(box), 1, colours::yellow);
    }
  }
  if (point_) world.canvas.outline(world.view.to_screen(tile_at(*point_)), world.canvas.zoom(), colours::white);
}

} // namespace hangtime
