// The whole game: hands events to whichever of panel, menu and level they are for, and runs a frame.
#pragma once

#include "game/hud.hpp"
#include "game/loop.hpp"
#include "game/panel.hpp"
#include "game/rescue.hpp"
#include "game/screens.hpp"

namespace hangtime {

class Game final : public App {
public:
  /// `make_panel` may be empty.
  Game(Context& context, Launch launch, Screen first, Observers observers = {}, PanelMaker make_panel = {});

  void handle(const SDL_Event& event) override;
  bool update(double seconds) override;
  void draw() override;
  [[nodiscard]] bool is_over() const override { return over_; }
  void interrupt() override;

  /// Plays a level or a game, or goes on with another physics file. No path at all is the game that the program comes
  /// with. Throws `FileError`.
  void open(const std::filesystem::path& file);
  void open_panel();
  void open_editor();
  [[nodiscard]] bool panel_is_open() const { return panel_ && panel_->is_open(); }

  [[nodiscard]] UnsavedWork& unsaved_work() { return unsaved_work_; }
  /// At once, where no more frames may come. Returns whether there is a copy, which the next `Game` will offer.
  bool write_rescue_copy();
  void discard_rescue_copy() { rescue_.discard(); }

  [[nodiscard]] Gameplay& gameplay() { return gameplay_; }
  [[nodiscard]] Screens& screens() { return screens_; }
  [[nodiscard]] const Screens& screens() const { return screens_; }
  [[nodiscard]] const Hud& hud() const { return hud_; }

private:
  [[nodiscard]] bool asks_for_last_jump(const SDL_Event& event) const;
  void take_dropped(const std::filesystem::path& file);
  void open_game(const std::filesystem::path& path);
  /// Returns whether it had changed.
  bool follow_game_file();
  [[nodiscard]] bool allows_tuning() const { return gameplay_.files().game().file().has_panel; }
  void press_while_playing(Actions pressed);
  void choose_next_preset();
  void toggle_panel();
  void quit();
  /// The last of them first.
  void offer_rescue(std::vector<Rescue::Copy> copies);
  void wait_out_goal(double seconds);
  [[nodiscard]] SDL_Rect level_area() const { return panel_is_open() ? panel_->free_area() : context_.canvas.area(); }

  Context& context_;
  TraceWriter* trace_;
  Gameplay gameplay_;
  Hud hud_;
  Screens screens_;
  PanelMaker make_panel_;
  std::unique_ptr<Panel> panel_;
  UnsavedWork unsaved_work_;
  Rescue rescue_;
  /// --hero wins over the game's own.
  bool has_hero_option_;
  int game_revision_ = -1;
  /// The path of the game's own, if it has any.
  std::string music_;
  double seconds_at_goal_ = 0;
  bool over_ = false;
};

} // namespace hangtime
