// The difference between two versions of a level, so that a recording need not hold the whole level for each stroke.
#pragma once

#include "formats/json.hpp"

#include <map>
#include <vector>

namespace hangtime {

/// A level's JSON, in the pieces that a patch replaces.
struct LevelParts {
  std::vector<std::string> rows;
  /// The JSON of each.
  std::vector<std::string> objects;
  /// The JSON of every other member, by its key.
  std::map<std::string, std::string> keys;

  static LevelParts of(const Json& level);
  [[nodiscard]] std::string text() const;
};

class LevelPatch {
public:
  /// Nothing if the two differ in size, or in which keys they have.
  static std::optional<LevelPatch> between(const LevelParts& before, const LevelParts& after);
  /// Applies what `members` wrote to `level`. Throws `FileError` if it is damaged, or does not fit.
  static LevelPatch read(const Json& object, LevelParts& level);

  /// For a JSON object, each after a comma.
  [[nodiscard]] std::string members() const;
  void apply_to(LevelParts& level) const;

private:
  struct Run {
    std::size_t column;
    std::size_t row;
    std::string tiles;
  };

  std::vector<Run> runs_;
  std::size_t first_object_ = 0;
  std::size_t objects_removed_ = 0;
  std::vector<std::string> objects_inserted_;
  std::map<std::string, std::string> keys_;
};

} // namespace hangtime
