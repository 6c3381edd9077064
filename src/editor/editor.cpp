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
    stop_typing();
    draft_ = nullptr;
    selected_.reset();
    grip_.reset();
    if (!wanted && !drafts_.contains(path)) return;
  }
  followed_ = files.saved_level();
  try {
    if (!drafts_.contains(path)) drafts_.emplace(path, Draft{path, files.level_choice()});
    draft_ = &drafts_.at(path);
    act([&](Draft& draft) {
      if (draft.follow_file() && wanted) notices_.say("Undo brings back the level as it was before that change.");
    });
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
  const SharedLevel editable = draft_->error().empty() ? draft_->level() : nullptr;
  if (std::exchange(published_, editable) != editable)
    objects_ = editable ? draft_->text().objects() : std::vector<WrittenObject>{};
  if (selected_ >= objects_.size()) selected_.reset();
  files.set_draft(draft_->path(), draft_->is_unsaved() ? draft_->level() : nullptr);
  gameplay_.sync();
}

void Editor::change(const std::function<void(LevelText&)>& make) {
  stop_typing();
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

bool Editor::save() {
  if (draft_ == nullptr) return false;
  const bool typing_fits = typing_error_.empty();
  if (!typing_fits) stop_typing();
  if (!draft_->is_unsaved()) return typing_fits;
  act([&](Draft& draft) {
    const bool was_western = draft.encoding() == Encoding::windows_1252;
    draft.save();
    gameplay_.files().reload_level();
    const bool is_converted = was_western && draft.encoding() == Encoding::utf8;
    notices_.say("Saved " + utf8_of(draft.path().filename()) + (is_converted ? ", as UTF-8 from now on" : ""),
                 colours::lime);
  });
  return typing_fits && !draft_->is_unsaved();
}

void Editor::type(const std::function<void(LevelText&)>& make) {
  act([&](Draft& draft) {
    std::exchange(is_typing_, true) ? draft.cancel_stroke() : draft.end_stroke();
    try {
      draft.change(make);
      typing_error_.clear();
    } catch (const FileError& error) {
      typing_error_ = error.problems().back().message;
    }
  });
}

void Editor::stop_typing() {
  if (!std::exchange(is_typing_, false)) return;
  draft_->end_stroke();
  if (!typing_error_.empty()) notices_.say("Not done: " + std::exchange(typing_error_, ""), colours::orange);
}

bool Editor::open(const std::filesystem::path& level) {
  if (identity_of(gameplay_.files().path_of(Layer::level)) != level && !gameplay_.open(level)) return false;
  follow_files(true);
  return true;
}

std::vector<Unsaved> Editor::unsaved_work() {
  std::vector<Unsaved> list;
  if (!typing_error_.empty())
    list.push_back({"What is being typed is not in the level: " + typing_error_ + ".", [this] { return save(); }});
  for (const auto& [path, unsaved] : drafts_) {
    if (!unsaved.is_unsaved()) continue;
    const Draft* draft = &unsaved;
    // It is opened, so that a conflict in it can be seen and settled.
    list.push_back({utf8_of(path.filename()) + " has unsaved strokes.",
                    [this, draft] { return open(draft->path()) && save(); }, [draft] { return draft->as_json(); },
                    draft->revision()});
  }
  return list;
}

void Editor::restore(const Json& work) {
  Draft rescued{work};
  const std::filesystem::path path = rescued.path();
  gameplay_.files().set_draft(path, rescued.level());
  drafts_.insert_or_assign(path, std::move(rescued));
  followed_ = nullptr;
  open(path);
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
  stop_typing();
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
  stop_typing();
  if (const auto area = rectangle()) change([&](LevelText& text) { text.paint({&*area, 1}, tile); });
  grip_.reset();
  act([](Draft& draft) { draft.end_stroke(); });
}

} // namespace hangtime
