// What the things of another editor's map were taken for.
#pragma once

#include "hangtime/geometry.hpp"

#include <filesystem>
#include <string>
#include <vector>

namespace hangtime {

/// Where a map came from, and which part of it was asked for.
struct MapOrigin {
  std::filesystem::path file{};
  std::string level{};
  bool whole_world = false;
};

/// One decision, about all the things of a kind in a layer.
struct Finding {
  /// Such as: objects "Mine" of layer "Traps".
  std::string subject;
  std::string meaning;
  std::string why;
  /// What the file beside the map calls them; empty if they cannot be corrected.
  std::string name{};
  bool is_understood = true;
  int count = 0;

  [[nodiscard]] std::string text() const {
    return subject + ": " + meaning + " (" + why + ")" + (count > 1 ? ", " + std::to_string(count) + " times" : "");
  }
};

struct MapReport {
  /// An object, or a stretch of one tile.
  struct Thing {
    Box box;
    std::size_t finding;
    /// What the file beside the map calls this very tile or object, if it is one of several in its finding.
    std::string own_name;
  };

  MapOrigin origin{};
  /// In a file of several levels, what the file beside it calls this one.
  std::string part{};
  std::vector<Finding> findings{};
  /// Back to front.
  std::vector<Thing> things{};
};

} // namespace hangtime
