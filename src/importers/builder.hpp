// Puts what was recognised into a level's plan. Places are in the level's pixels.
#pragma once

#include "formats/level_objects.hpp"
#include "formats/quantity.hpp"
#include "hangtime/level.hpp"
#include "importers/words.hpp"

namespace hangtime {

class Builder {
public:
  Builder(int columns, int rows)
      : plan{columns, rows, std::vector(static_cast<std::size_t>(columns) * rows, Tile::empty)} {}

  /// Ground, hazards, ladders and water. Throws `std::invalid_argument` past the limit of objects.
  void add_terrain(Meaning meaning, const Shape& shape);
  /// The same for a plain box, which is far quicker.
  void add_terrain(Meaning meaning, const Box& exact);
  /// Counts a gem, an enemy or a piece of thin ice against the limit that they share. False past it.
  bool count_removable();
  /// Anything else; a hazard is then one that moves. False if it was left as scenery.
  bool add_object(Meaning meaning, const Box& box, const Label& label = {}, Vec2 travel = {});

  LevelPlan plan;
  /// Signs, camera hints and the moon.
  Art art;
  struct Start {
    Vec2 feet;
    /// The lower, the surer it is the player's.
    int doubt = 0;
  };
  std::vector<Start> starts;
  /// What was wrong with each property that was passed over.
  std::vector<std::string> unread;
  int approximated = 0;
  int left_as_scenery = 0;

private:
  double number_from(const Label& label, const Expected& expected, double otherwise);
  void add_by_table(const ObjectType& type, const Box& box, const Label& label);
  void add_solid(Meaning meaning, Solid solid);
  bool paint(const Box& box, Tile tile);
  void add(const Object& object);

  std::size_t removables_ = 0;
  std::size_t added_by_table_ = 0;
};

} // namespace hangtime
