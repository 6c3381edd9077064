#include "editor/editor.hpp"

#include "formats/disk.hpp"

#include <utility>

namespace hangtime {
namespace {

CellRange tiles_between(Vec2 one, Vec2 other) { return tiles_touching(around(point_box(one), point_box(other))); }

Vec2 to_half_tiles(Vec2 distance) {
  constexpr double half = tile_size / 2;
  return Vec2{std::round(distance.x / half), std::round(distance.y / half)} * half;
}

} // namespace

void Editor::follow_files(bool wanted) {
  const LiveFiles& files = gameplay_.files();
  if (followed_ == files.saved_level()) return;
  const std::filesystem::path path = identity_of(files.path_of(Layer::level));
  if (draft_ == nullptr || draft_->path() != path) {
    draft_ = nullptr;
    selected_.reset();
    grip_.reset();
    if (!wanted && !drafts_.contains(path)) return;
  }
  followed_ = files.saved_level();
  try {
    if (!drafts_.contains(path)) drafts_.emplace(path, Draft{path, files.level_choice()});
    draft_ = &drafts_.at(path);
    act([](Draft& draft) { draft.follow_file(); });
  } catch (const FileError& error) {
    refusal_ = error.problems().back().message;
  }
}

void Editor::act(const std::function<void(Draft&)>& action) {
  if (draft_ == nullptr) return;
  const Vec2 origin = draft_->origin();
  const Vec2 feet = gameplay_.playthrough().state().player.position;
  try {
    action(*draft_);
  } catch (const FileError& error) {
    notices_.say("Not done: " + error.problems().back().message, colours::orange);
  }
  publish();
  const Vec2 moved = draft_->origin() - origin;
  if (moved == Vec2{}) return;
  gameplay_.place(feet + moved);
  gameplay_.presenter().cut();
  if (std::optional<Vec2>& middle = gameplay_.presenter().free_view.middle) middle = *middle + moved;
}

void Editor::publish() {
  LiveFiles& files = gameplay_.files();
  if (std::exchange(published_, draft_->level()) != draft_->level()) objects_ = draft_->text().objects();
  if (selected_ >= objects_.size()) selected_.reset();
  const SharedLevel& to_play = draft_->is_unsaved() ? draft_->level() : files.saved_level();
  if (files.level() != to_play) files.set_draft(draft_->is_unsaved() ? to_play : nullptr);
  gameplay_.sync();
}

void Editor::change(const std::function<void(LevelText&)>& make) {
  act([&](Draft& draft) {
    draft.end_stroke();
    draft.change(make);
    draft.end_stroke();
  });
}

void Editor::remove_selected() {
  if (const auto index = std::exchange(selected_, std::nullopt))
    change([&](LevelText& text) { text.remove_object(*index); });
}

void Editor::save() {
  if (draft_ == nullptr || !draft_->is_unsaved()) return;
  act([&](Draft& draft) {
    draft.save();
    gameplay_.files().set_draft(nullptr);
    gameplay_.files().reload_level();
    notices_.say("Saved " + utf8_of(draft.path().filename()), colours::lime);
  });
}

const Draft* Editor::first_unsaved() const {
  for (const auto& [path, draft] : drafts_) {
    if (draft.is_unsaved()) return &draft;
  }
  return nullptr;
}

bool Editor::save_all() {
  while (const Draft* unsaved = first_unsaved()) {
    // It is opened, so that a conflict in it can be seen and settled.
    if (unsaved != draft_ && !gameplay_.open(unsaved->path())) return false;
    follow_files(true);
    save();
    if (unsaved->is_unsaved()) return false;
  }
  return true;
}

std::optional<CellRange> Editor::rectangle() const {
  return grip_ && tool == Tool::rectangle ? std::optional{tiles_between(grip_->first, grip_->last)} : std::nullopt;
}

Box Editor::corner_of(const WrittenObject& object) const {
  const double reach = 6 / gameplay_.presenter().free_view.scale;
  return point_box(object.at + object.size).grown(reach, reach);
}

Box Editor::far_end_of(const WrittenObject& object) const {
  const double reach = 6 / gameplay_.presenter().free_view.scale;
  return point_box(object.to.value_or(object.at) + object.size * 0.5).grown(reach, reach);
}

void Editor::press(Vec2 point) {
  if (draft_ == nullptr) return;
  Grip grip{point, point};
  if (tool == Tool::objects) take_hold_of_object(grip);
  grip_ = std::move(grip);
  drag(point);
}

void Editor::take_hold_of_object(Grip& grip) {
  using Part = Grip::Part;
  if (const ObjectType* type = std::exchange(placing, nullptr)) {
    const CellRange cell = tiles_between(grip.first, grip.first);
    const std::size_t index = objects_.size();
    act([&](Draft& draft) {
      draft.change([&](LevelText& text) { text.add_object(*type, Vec2{1.0 * cell.left, 1.0 * cell.top} * tile_size); });
    });
    selected_ = index < objects_.size() ? std::optional{index} : std::nullopt;
    grip.part = type->has("size") ? Part::corner : Part::body;
  } else if (selected_ && objects_[*selected_].type->has("size") &&
             corner_of(objects_[*selected_]).contains(grip.first)) {
    grip.part = Part::corner;
  } else if (selected_ && objects_[*selected_].to && far_end_of(objects_[*selected_]).contains(grip.first)) {
    grip.part = Part::far_end;
  } else {
    // The smallest, or nothing inside a wind could be picked.
    const auto area = [&](std::size_t index) { return objects_[index].size.x * objects_[index].size.y; };
    selected_.reset();
    for (std::size_t index = 0; index < objects_.size(); ++index) {
      if (objects_[index].box().contains(grip.first) && (!selected_ || area(index) <= area(*selected_)))
        selected_ = index;
    }
  }
  if (selected_) grip.object = objects_[*selected_];
}

void Editor::drag(Vec2 point) {
  if (!grip_) return;
  const Vec2 before = std::exchange(grip_->last, point);
  if (tool == Tool::brush) paint_line(before, point);
  if (tool == Tool::objects && selected_) drag_object(*grip_, *selected_);
  if (tool == Tool::player)
    gameplay_.place(point + Vec2{0, gameplay_.playthrough().physics().tuning().player_height / 2});
}

/// A quick hand crosses many tiles between two frames.
void Editor::paint_line(Vec2 from, Vec2 to) {
  const int steps = static_cast<int>(std::max(std::abs(to.x - from.x), std::abs(to.y - from.y)) / 8) + 1;
  std::vector<CellRange> cells;
  for (int step = 1; step <= steps; ++step) {
    const Vec2 point = from + (to - from) * (1.0 * step / steps);
    cells.push_back(tiles_between(point, point));
  }
  act([&](Draft& draft) { draft.change([&](LevelText& text) { text.paint(cells, tile); }); });
}

void Editor::drag_object(const Grip& grip, std::size_t index) {
  if (!grip.object) return;
  const WrittenObject& was = *grip.object;
  const WrittenObject now = objects_[index];
  const Vec2 by = to_half_tiles(grip.last - grip.first);
  const auto make = [&](LevelText& text) {
    const auto put = [&](std::string_view key, Vec2 value, Vec2 present) {
      if (value != present) text.set(index, key, tile_point_text(value));
    };
    if (grip.part == Grip::Part::corner) {
      const Vec2 least{std::min(was.size.x, tile_size / 2), std::min(was.size.y, tile_size / 2)};
      return put("size", {std::max(was.size.x + by.x, least.x), std::max(was.size.y + by.y, least.y)}, now.size);
    }
    if (grip.part == Grip::Part::body) put("at", was.at + by, now.at);
    if (was.to && now.to) put("to", *was.to + by, *now.to);
  };
  act([&](Draft& draft) { draft.change(make); });
}

void Editor::release() {
  if (const auto area = rectangle()) change([&](LevelText& text) { text.paint({&*area, 1}, tile); });
  grip_.reset();
  act([](Draft& draft) { draft.end_stroke(); });
}

} // namespace hangtime
