// A level file's text, and the changes that can be made to it. All else in it stays as it was typed.
#pragma once

#include "formats/level_objects.hpp"
#include "hangtime/math.hpp"

#include <map>

namespace hangtime {

enum class Side { left, right, top, bottom };

/// One of the "objects", as it is written.
struct WrittenObject {
  const ObjectType* type;
  /// In pixels. `size` is a tile's if it has none.
  Vec2 at;
  Vec2 size;
  std::optional<Vec2> to;
  /// The JSON of each of its type's keys, or the usual value.
  std::map<std::string_view, std::string> values;

  [[nodiscard]] Box box() const { return {at.x, at.y, at.x + size.x, at.y + size.y}; }
};

/// For all but `text`, the text must be that of a level which reads without an error.
class LevelText {
public:
  explicit LevelText(std::string text) : text_(std::move(text)) {}
  [[nodiscard]] const std::string& text() const { return text_; }
  [[nodiscard]] std::vector<WrittenObject> objects() const;
  /// How far `grow` has moved everything.
  [[nodiscard]] Vec2 moved() const { return moved_; }

  /// Only inside the level, and never over the start. Painting the start moves it.
  void paint(std::span<const CellRange> areas, Tile tile);
  /// Ground at the edge goes on, and objects keep their place among the tiles. A negative count cuts.
  void grow(Side side, int count);

  void add_object(const ObjectType& type, Vec2 at);
  void remove_object(std::size_t index);
  void set(std::size_t object, std::string_view key, std::string_view json);
  /// A key of the level itself.
  void set(std::string_view key, std::string_view json);

private:
  template <class Change> void edit(Change change);
  [[nodiscard]] std::vector<std::string> rows() const;
  void set_rows(const std::vector<std::string>& rows);
  void move_objects(Vec2 by);

  std::string text_;
  Vec2 moved_;
};

} // namespace hangtime
