// The tuner's unsaved changes: undo, the two tunings to flip between, and saving.
#pragma once

#include "formats/disk.hpp"
#include "game/live_files.hpp"
#include "game/unsaved_work.hpp"

#include <tuple>

namespace hangtime {

class Edits {
public:
  Edits(LiveFiles& files, const Catalogue& catalogue, Notices& notices);

  /// Values as they were typed, such as "5 frames". They are saved in those units.
  std::map<const Tunable*, std::string> typed;
  [[nodiscard]] Notation as_typed() const { return {units().units, typed}; }
  [[nodiscard]] ShownUnits units() const { return files_.units(); }

  /// Call once a frame, after the files are polled. Values that were saved from outside become one step to undo.
  void follow_files();

  /// Changes up to the next `end_gesture` are one step to undo.
  void set(const Tunable& tunable, double value);
  void end_gesture() { in_gesture_ = false; }
  /// Back to the value that the files give.
  void reset(const Tunable& tunable);
  void choose_preset(const std::string& name);
  void undo() { take_step(now_.undo, now_.redo); }
  void redo() { take_step(now_.redo, now_.undo); }
  /// Swaps the present preset and changes for the other pair. B starts as a copy of A.
  void flip();

  /// Writes each change to the file that its value came from. False if any is left unsaved.
  bool save();
  /// Writes the present preset and the changes as a preset of this name, and switches to it.
  bool save_as(const std::string& name);

  /// The file changed this value too, after the slider moved. Neither wins until the tuner says.
  [[nodiscard]] bool is_in_conflict(const Tunable& tunable) const;
  /// Leaves the file's value one undo away.
  void keep_mine(const Tunable& tunable);

  /// Of both tunings.
  [[nodiscard]] std::vector<Unsaved> unsaved_work();
  /// Takes one of those from a rescue copy, and flips to it. Throws `FileError`.
  void restore(const Json& work);

  [[nodiscard]] const Settings& unsaved() const { return files_.layers()[Layer::panel]; }
  [[nodiscard]] double saved_value(const Tunable& tunable) const {
    return files_.layers().value(tunable, Layer::command_line);
  }
  [[nodiscard]] Layer destination(const Tunable& tunable) const;
  /// Of the file that the value is saved to.
  [[nodiscard]] const Notation& notation(const Tunable& tunable) const {
    return files_.notation_of(destination(tunable));
  }
  /// Whether the file that sets the jump gives it as gravity and launch speed.
  [[nodiscard]] bool has_jump_by_gravity() const;
  [[nodiscard]] bool can_undo() const { return !now_.undo.empty(); }
  [[nodiscard]] bool can_redo() const { return !now_.redo.empty(); }
  [[nodiscard]] bool is_on_b() const { return on_b_; }

private:
  /// What to put back.
  struct Step {
    std::optional<std::string> preset;
    Settings values;
    /// A preset that "Save as" wrote over.
    std::optional<FileSnapshot> file{};
  };

  struct Side {
    /// These two are kept here only while the side is not in use.
    std::string preset;
    Settings changes{};
    /// What the files gave when each slider first moved.
    Settings bases{};
    std::vector<Step> undo{};
    std::vector<Step> redo{};
  };

  /// The preset, the level and the physics file.
  using FilesInUse = std::tuple<std::string, std::filesystem::path, std::filesystem::path>;

  [[nodiscard]] FilesInUse files_in_use() const;
  /// The files as they are now are no outside edit.
  void accept_files();
  void rebase(const Tunable& tunable) { now_.bases[&tunable] = saved_value(tunable); }
  [[nodiscard]] Unsaved entry_for(bool is_b, const Side& side, bool can_be_saved);
  void apply(const Tunable& tunable, double value);
  void take_step(std::vector<Step>& from, std::vector<Step>& to);
  void write(Layer layer, const Settings& changes);

  LiveFiles& files_;
  const Catalogue& catalogue_;
  Notices& notices_;
  Side now_;
  Side other_;
  bool on_b_ = false;
  bool has_flipped_ = false;
  bool in_gesture_ = false;
  int followed_revision_ = -1;
  FilesInUse followed_files_;
  Layers followed_layers_;
};

/// Letters, digits, - and _, so that it is a plain file name everywhere.
bool is_preset_name(std::string_view name);

} // namespace hangtime
