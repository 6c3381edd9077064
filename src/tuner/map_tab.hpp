// What the things of a Tiled or LDtk map were taken for, and the clicks that correct it.
#pragma once

#include "formats/disk.hpp"
#include "tuner/levels_tab.hpp"
#include "tuner/range_watch.hpp"

namespace hangtime {

class MapTab {
public:
  MapTab(Gameplay& gameplay, Notices& notices, const LevelWatch& watch, const RangeWatch& ranges,
         const LevelsTab& levels)
      : gameplay_(gameplay), notices_(notices), watch_(watch), ranges_(ranges), levels_(levels) {}

  [[nodiscard]] bool has_a_map() const { return file().map.has_value(); }
  /// The key to find a working value of, while the map has no route.
  [[nodiscard]] const Tunable* key_to_mend() const;
  void lay_out();
  /// Chooses what is at this point of the level; a second click chooses what is behind that.
  void pick(Vec2 point);
  void draw() const;
  /// Each puts the file beside the map back as it was.
  void undo() { take_step(history().undo, history().redo); }
  void redo() { take_step(history().redo, history().undo); }

private:
  struct Choice {
    /// A finding outlives the reload that follows a correction only by its subject.
    std::string subject;
    std::string why;
    /// Of the tile or object that was clicked, if it has one.
    std::string own_name{};
  };

  struct History {
    std::vector<FileSnapshot> undo;
    std::vector<FileSnapshot> redo;
  };

  [[nodiscard]] History& history() { return histories_[file().overrides_file]; }
  void take_step(std::vector<FileSnapshot>& from, std::vector<FileSnapshot>& to);
  void write_correction();
  void reload();
  [[nodiscard]] const LevelFile& file() const { return *gameplay_.playthrough().file(); }
  [[nodiscard]] const Finding* chosen_finding() const;
  [[nodiscard]] bool is_chosen(const MapReport::Thing& thing, const Finding* finding) const;
  void lay_out_jump_offer();
  void lay_out_undo();
  void lay_out_places();
  void lay_out_meanings();
  void lay_out_list();
  /// Writes the file beside the map once the tab is laid out, and takes it up at once.
  void correct(std::function<void(const LevelFile&)> write) { correction_ = std::move(write); }

  Gameplay& gameplay_;
  Notices& notices_;
  const LevelWatch& watch_;
  const RangeWatch& ranges_;
  const LevelsTab& levels_;
  std::optional<Vec2> point_;
  std::size_t depth_ = 0;
  std::optional<Choice> choice_;
  bool only_this_one_ = false;
  std::function<void(const LevelFile&)> correction_;
  std::map<std::filesystem::path, History> histories_;
};

} // namespace hangtime
