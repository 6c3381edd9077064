// The small file beside a map, for what its author cannot or would rather not put in it.
#pragma once

#include "formats/level_file.hpp"
#include "importers/words.hpp"

namespace hangtime {

struct Sidecar {
  std::filesystem::path path;
  Corrections corrections{};
  std::optional<Vec2> start{};
  std::optional<Vec2> goal{};
  Settings overrides{};
  Notation notation{};
};

/// What the file calls a whole LDtk world. No level's name has a space.
inline constexpr std::string_view whole_world_part = "whole world";

/// With the meanings from beside each of a world's rooms. Throws `FileError`.
Sidecar read_sidecar(ImportedMap& map, const LevelPlan& plan);

/// These write one correction, keep all else in the file, and throw `FileError`.
/// With no meaning, the correction is taken out.
void write_meaning(const LevelFile& map, const std::string& name, std::optional<Meaning> meaning);
/// `key` is "start" or "goal".
void write_place(const LevelFile& map, std::string_view key, int column, int row);
void write_physics(const LevelFile& map, const Tunable& key, double value);

} // namespace hangtime
