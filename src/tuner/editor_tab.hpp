// The editor's widgets, and the mouse over the level while they show.
#pragma once

#include "editor/editor.hpp"
#include "tuner/levels_tab.hpp"

namespace hangtime {

class EditorTab {
public:
  EditorTab(Editor& editor, Gameplay& gameplay, Notices& notices, LevelsTab& levels)
      : editor_(editor), gameplay_(gameplay), notices_(notices), levels_(levels) {}

  void lay_out(float zoom);
  /// Call once a frame. While the tab is not showing, the view is the game's own.
  void follow_mouse(bool is_showing);
  void draw() const;

private:
  /// Returns whether the game got another level.
  bool game_row();
  void file_rows();
  void tool_row();
  void tile_palette();
  void object_palette();
  void object_keys(std::size_t index, float zoom);
  void level_keys(float zoom);
  void size_rows(float zoom);
  /// `put` writes what the box holds into the level, at each key.
  void text_box(std::string_view label, const std::string& text, float zoom,
                const std::function<void(LevelText&, const std::string&)>& put);
  void move_view(Vec2 under_pointer);

  Editor& editor_;
  Gameplay& gameplay_;
  Notices& notices_;
  LevelsTab& levels_;
  std::optional<Vec2> pointer_;
  bool is_panning_ = false;
  bool shows_grid_ = true;
  bool shows_jump_ = false;
  /// The box being typed in, what it held at first, and what it holds.
  std::string typing_in_;
  std::string before_typing_;
  std::vector<char> typed_;
};

} // namespace hangtime
