// What the pointer does to the level being played. It knows no widgets.
#pragma once

#include "editor/draft.hpp"
#include "game/gameplay.hpp"

namespace hangtime {

class Editor {
public:
  enum class Tool { brush, rectangle, objects, player };
  Tool tool = Tool::brush;
  Tile tile = Tile::solid;
  /// What the next click places; null to pick and drag what is there.
  const ObjectType* placing = nullptr;

  Editor(Gameplay& gameplay, Notices& notices) : gameplay_(gameplay), notices_(notices) {}

  /// Call once a frame. A level is read for editing only once it is `wanted`.
  void follow_files(bool wanted);
  /// Null if this level cannot be edited; `refusal` then says why.
  [[nodiscard]] const Draft* draft() const { return draft_; }
  [[nodiscard]] const std::string& refusal() const { return refusal_; }
  [[nodiscard]] const std::vector<WrittenObject>& objects() const { return objects_; }
  [[nodiscard]] std::optional<std::size_t> selected() const { return selected_; }
  /// The rectangle being dragged out.
  [[nodiscard]] std::optional<CellRange> rectangle() const;

  /// Points are in the level.
  void press(Vec2 point);
  void drag(Vec2 point);
  void release();
  [[nodiscard]] bool is_pressed() const { return grip_.has_value(); }

  /// Does something to the draft, and plays the outcome. An error becomes a notice.
  void act(const std::function<void(Draft&)>& action);
  /// As one step to undo.
  void change(const std::function<void(LevelText&)>& make);
  void remove_selected();
  void save();

  /// The first level with unsaved strokes, whether it is open or not.
  [[nodiscard]] const Draft* first_unsaved() const;
  /// False if any is left unsaved.
  bool save_all();

  /// The handles of an object.
  [[nodiscard]] Box corner_of(const WrittenObject& object) const;
  [[nodiscard]] Box far_end_of(const WrittenObject& object) const;

private:
  struct Grip {
    Vec2 first;
    Vec2 last;
    enum class Part { body, corner, far_end } part = Part::body;
    /// As it was when it was taken hold of.
    std::optional<WrittenObject> object{};
  };

  void take_hold_of_object(Grip& grip);
  void drag_object(const Grip& grip, std::size_t index);
  void paint_line(Vec2 from, Vec2 to);
  void publish();

  Gameplay& gameplay_;
  Notices& notices_;
  std::map<std::filesystem::path, Draft> drafts_;
  Draft* draft_ = nullptr;
  std::string refusal_;
  SharedLevel followed_;
  SharedLevel published_;
  std::vector<WrittenObject> objects_;
  std::optional<std::size_t> selected_;
  std::optional<Grip> grip_;
};

} // namespace hangtime
