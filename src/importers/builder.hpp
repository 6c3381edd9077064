// Puts what was recognised into a level's plan. Places are in the level's pixels.
#pragma once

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
  /// Anything else. False if it was left as scenery.
  bool add_object(Meaning meaning, const Box& box, const Label& label = {}, Vec2 travel = {});

  LevelPlan plan;
  std::vector<Sign> signs;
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
  void add_solid(Meaning meaning, Solid solid);
  bool paint(const Box& box, Tile tile);
  void add(const Object& object);

  std::size_t gems_and_walkers_ = 0;
};

} // namespace hangtime
