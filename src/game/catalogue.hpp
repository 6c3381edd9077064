// The levels, presets and physics that come with the game.
#pragma once

#include "playthrough/playthrough.hpp"

#include <filesystem>
#include <string>
#include <vector>

namespace hangtime {

/// What the command line says about any level.
struct LevelChoice {
  struct Cell {
    int column;
    int row;
  };
  std::optional<Cell> start{};
  /// One level of an LDtk project.
  std::string name{};
  bool whole_world = false;
};

/// Of any format. Throws `FileError`.
SharedLevel open_level(Source source, const LevelChoice& choice = {});
/// A recorded level in the art of the map that it was, if that is still there or is beside the `recording`.
SharedLevel in_its_maps_art(const SharedLevel& recorded, const std::filesystem::path& recording);

class Catalogue {
public:
  /// The physics and presets are in `data`/config, unless `config` names another folder.
  explicit Catalogue(const std::filesystem::path& data, const std::filesystem::path& config = {})
      : data_(data), config_(config.empty() ? data / "config" : config) {}

  [[nodiscard]] std::filesystem::path art_folder() const { return data_ / "assets/art"; }
  [[nodiscard]] std::filesystem::path sound_folder() const { return data_ / "assets/sound"; }
  [[nodiscard]] std::filesystem::path export_folder() const { return data_ / "assets/export"; }
  [[nodiscard]] std::filesystem::path physics_file() const { return config_ / "physics.json"; }
  [[nodiscard]] std::filesystem::path preset_folder() const { return config_ / "presets"; }
  [[nodiscard]] std::filesystem::path level_folder() const { return data_ / "assets/levels"; }
  [[nodiscard]] std::filesystem::path game_file() const { return data_ / "assets/game.json"; }
  /// A name that ends in .json is a path.
  [[nodiscard]] std::filesystem::path preset_file(const std::string& name) const;
  [[nodiscard]] std::vector<std::string> preset_names() const;

  /// Every file of the level folder.
  [[nodiscard]] std::vector<std::filesystem::path> levels() const;
  /// `typed` itself if it exists or fits no shipped level; "playground" is short for that level.
  [[nodiscard]] std::filesystem::path find_level(const std::filesystem::path& typed) const;

private:
  std::filesystem::path data_;
  std::filesystem::path config_;
};

} // namespace hangtime
