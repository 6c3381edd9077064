// The unsaved changes to one level file: undo, edits that reach the file from outside, and saving.
// Whatever replaces the text, or the file's, leaves the old one in the history, even if it has an error.
#pragma once

#include "editor/level_text.hpp"
#include "game/catalogue.hpp"

#include <deque>
#include <functional>

namespace hangtime {

class Draft {
public:
  /// Throws `FileError` if the file has an error, or is not in our format.
  Draft(std::filesystem::path path, LevelChoice choice);
  /// From what `as_json` gave. It does not look at the file, which may have changed or gone since. Throws `FileError`.
  explicit Draft(const Json& rescued);
  /// The members of an object, with the latest steps of the history.
  [[nodiscard]] std::string as_json() const;

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }
  [[nodiscard]] const LevelText& text() const { return now_.text; }
  /// Why the text is no level; empty if it is one. Such a text can be saved, but not changed.
  [[nodiscard]] const std::string& error() const { return error_; }
  /// Of the last text that had no error.
  [[nodiscard]] const SharedLevel& level() const { return level_; }
  /// How far growing the level has moved what is in it.
  [[nodiscard]] Vec2 origin() const { return now_.origin; }
  [[nodiscard]] bool is_unsaved() const { return now_.text.text() != saved_.text(); }
  [[nodiscard]] Encoding encoding() const { return saved_.encoding(); }
  /// Goes up whenever the text or its history changes.
  [[nodiscard]] int revision() const { return revision_; }

  /// Changes up to the next `end_stroke` are one step to undo. Throws `FileError`, and changes nothing, if the level
  /// would have an error.
  void change(const std::function<void(LevelText&)>& make);
  void end_stroke() { in_stroke_ = false; }
  /// Takes back a stroke that has not ended, as if it had never begun.
  void cancel_stroke();
  void undo() { take_step(undo_, redo_); }
  void redo() { take_step(redo_, undo_); }
  [[nodiscard]] bool can_undo() const { return !undo_.empty(); }
  [[nodiscard]] bool can_redo() const { return !redo_.empty(); }

  /// Takes in what was saved from outside, as one step to undo, and returns whether that changed the text. If it has an
  /// error, or touches the same lines as the strokes, it is a conflict.
  bool follow_file();
  [[nodiscard]] bool is_in_conflict() const { return theirs_.has_value(); }
  /// Each ends a conflict, and leaves the other side one undo away.
  void keep_mine();
  void take_theirs();
  /// Throws `FileError`, as it does in a conflict.
  void save();

private:
  struct Version {
    LevelText text;
    Vec2 origin{};
  };

  [[nodiscard]] SharedLevel read(const std::string& text) const;
  [[nodiscard]] SharedLevel try_to_read(const std::string& text) const;
  void show(Version version);
  void remember(Version version);
  void replace_saved(Source file);
  void take_step(std::deque<Version>& from, std::deque<Version>& to);

  std::filesystem::path path_;
  LevelChoice choice_;
  /// The file that the strokes were made on.
  Source saved_;
  Vec2 saved_origin_;
  std::optional<Source> theirs_;
  Version now_;
  SharedLevel level_;
  std::string error_;
  std::deque<Version> undo_;
  std::deque<Version> redo_;
  int revision_ = 0;
  bool in_stroke_ = false;
};

} // namespace hangtime
