// The game, the physics file, the preset and the level, kept up to date as they are saved. A bad save leaves
// the last good values in place.
#pragma once

#include "game/live_game.hpp"

namespace hangtime {

/// What to play, already read once.
struct Launch {
  std::filesystem::path physics_file;
  std::string preset{};
  Layers layers{};
  std::filesystem::path level_file{};
  LevelChoice level_choice{};
  SharedLevel level{};
  /// A folder or its game.json. Empty for the game that the program comes with.
  std::filesystem::path game{};
};

class LiveFiles {
public:
  LiveFiles(const Catalogue& catalogue, Notices& notices, Launch launch);

  /// Call between ticks.
  void poll(double seconds);

  /// False, with a notice, if it cannot be read.
  bool open_level(const std::filesystem::path& path, const LevelChoice& choice = {});
  /// In place of the physics file. Throws `FileError` if it cannot be read, or sets nothing.
  void open_physics(const std::filesystem::path& path);
  /// Goes over to that game and its physics, and gives the level to begin with. Throws `FileError`.
  GameLevel open_game(const std::filesystem::path& path);
  /// At once, and with no word of it.
  void reload_level();
  void reload_game();
  /// Empty for none.
  void choose_preset(const std::string& name);
  void choose_next_preset();
  void set_units(const ShownUnits& chosen);
  void set_panel(Settings settings);
  /// Is played in place of that file whenever it is open, even if the file is broken or gone. Null goes back to it.
  void set_draft(const std::filesystem::path& file, SharedLevel draft);
  /// Drops these keys from the sliders and --set, once a file has their values.
  void forget_above_files(const Settings& saved);

  [[nodiscard]] const LiveGame& game() const { return game_; }
  /// The level that is open, as the game lists it. Null if it does not.
  [[nodiscard]] const GameLevel* level_in_game() const {
    return game_.file().find(path_of(Layer::level), level_choice_);
  }
  [[nodiscard]] const Layers& layers() const { return layers_; }
  [[nodiscard]] const SharedLevel& level() const { return draft_ ? draft_ : level_; }
  /// As the file last had it without an error.
  [[nodiscard]] const SharedLevel& saved_level() const { return level_; }
  /// The levels that have unsaved strokes, by `identity_of` their files.
  [[nodiscard]] const std::map<std::filesystem::path, SharedLevel>& drafts() const { return drafts_; }
  [[nodiscard]] const LevelChoice& level_choice() const { return level_choice_; }
  [[nodiscard]] const std::string& preset() const { return preset_; }
  /// The file behind `Layer::file`, `Layer::preset` or `Layer::level`.
  [[nodiscard]] std::filesystem::path path_of(Layer layer) const;
  /// How that file writes its values.
  [[nodiscard]] const Notation& notation_of(Layer layer) const {
    return layer == Layer::level ? level_->notation : watches_.at(layer).notation;
  }
  /// Those that the user chose, or else the physics file's.
  [[nodiscard]] ShownUnits units() const;
  /// A value of that file's, in those units.
  [[nodiscard]] std::string text_of(const Tunable& tunable, double value, Layer layer) const;
  /// "preset heavy", "the level" and so on.
  [[nodiscard]] std::string name_of(Layer layer) const;
  /// Goes up whenever the layers, the preset's name or the level change.
  [[nodiscard]] int revision() const { return revision_; }

private:
  struct Watch {
    std::vector<WatchedFile> files;
    Problems problems;
    /// A file that is being written is broken for an instant, so errors wait to be shown until then.
    std::optional<double> show_at;
    Notation notation{};
  };

  void watch(Layer layer, const std::filesystem::path& path);
  void watch_files_used();
  void use_games_physics();
  void follow_game();
  void say_notes(const Problems& remarks);
  void reload(Layer layer, bool announce);
  void announce_changes(Layer layer, const Layers& before);
  void publish_problems();

  const Catalogue& catalogue_;
  Notices& notices_;
  LiveGame game_;
  /// The physics file that the game named when last looked at.
  std::filesystem::path games_physics_;
  Layers layers_;
  std::string preset_;
  SharedLevel level_;
  SharedLevel draft_;
  std::map<std::filesystem::path, SharedLevel> drafts_;
  LevelChoice level_choice_;
  std::map<Layer, Watch> watches_;
  ShownUnits chosen_units_;
  double now_ = 0;
  int revision_ = 0;
};

} // namespace hangtime
