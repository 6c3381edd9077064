// What the pointer does to the level being played. It knows no widgets.
#pragma once

#include "editor/draft.hpp"
#include "game/gameplay.hpp"
#include "game/unsaved_work.hpp"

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
  /// False, with a notice, if the level is left unsaved.
  bool save();

  /// Call at each key that changes a text box, so that what it holds is in the level before the box is left. `make`
  /// takes the place of the last call's. An error waits until `stop_typing`, since the next key may mend it.
  void type(const std::function<void(LevelText&)>& make);
  void stop_typing();

  /// Of every level, whether it is open or not.
  [[nodiscard]] std::vector<Unsaved> unsaved_work();
  /// Takes one of those from a rescue copy, and opens its level. Throws `FileError`.
  void restore(const Json& work);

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
  bool open(const std::filesystem::path& level);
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
  bool is_typing_ = false;
  /// Why the level cannot take what is being typed.
  std::string typing_error_;
};

} // namespace hangtime
