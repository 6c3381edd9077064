// The whole game with no display and a clock of the test's own, on copies of its files.
#pragma once

#include "formats/physics_file.hpp"
#include "game/game.hpp"
#include "support/events.hpp"
#include "support/project.hpp"

namespace hangtime::test {

inline std::string level_json(const std::vector<std::string>& rows, const std::string& more = "") {
  std::string text = "{" + more + "\"tiles\": [";
  for (const std::string& row : rows) text += json_string(row) + ",\n";
  return text + "]}";
}

inline std::string long_floor(const std::string& more = "") {
  return level_json({"", "", "", "", std::string(100, '.') + "P", std::string(400, '#')}, more);
}

class HeadlessGame {
public:
  HeadlessGame() : HeadlessGame("dummy") {}
  explicit HeadlessGame(const char* video_driver) {
    SDL_setenv("SDL_VIDEODRIVER", video_driver, 1);
    SDL_setenv("SDL_AUDIODRIVER", "none", 1);
    // A window on the dummy driver never has the focus.
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    std::filesystem::create_directories(folder / "user");
    std::filesystem::create_directories(folder / "assets/levels");
    std::filesystem::create_directory_symlink(project_file("assets/art"), folder / "assets/art");
    std::filesystem::copy(project_file("config"), folder / "config", std::filesystem::copy_options::recursive);
    window_.emplace();
  }

  /// Plays level.json under physics.json, which are written here.
  void start(const std::string& level = long_floor(), const std::string& physics = "{}", const PanelMaker& panel = {}) {
    launch(folder.write("level.json", level), folder.write("physics.json", physics), Screen::playing, panel);
  }

  /// Opens the title, with the physics that the game comes with. Starting again keeps the saves.
  void start_at_title() { launch(catalogue.levels().front(), catalogue.physics_file(), Screen::title, {}); }

  /// Opens the title of the game in that folder, with its physics.
  void start_game(const std::filesystem::path& path, const PanelMaker& panel = {}) {
    start(long_floor(), "{}", panel);
    game->open(path);
    frame(0);
  }

  void launch(const std::filesystem::path& level, const std::filesystem::path& physics, Screen first,
              const PanelMaker& panel) {
    game.reset();
    context.emplace(*window_, catalogue, folder / "user");
    Launch launch{.physics_file = physics, .level_file = level, .level = open_level(Source::read(level))};
    launch.layers[Layer::command_line] = assignments;
    game.emplace(*context, std::move(launch), first, Observers{}, panel);
    frame(0);
  }

  void frame(double seconds = 1.0 / 60) {
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) game->handle(event);
    game->update(seconds);
  }
  void frames(int count) {
    while (count-- > 0) frame();
  }
  void key(SDL_Scancode position, bool down) {
    game->handle(key_event(position, down, SDL_GetKeyFromScancode(position)));
  }
  void tap(SDL_Scancode position) {
    key(position, true);
    key(position, false);
  }

  /// Holds the keys for these buttons for exactly one tick.
  void tick(Buttons buttons) {
    constexpr std::array keys{SDL_SCANCODE_LEFT,  SDL_SCANCODE_RIGHT, SDL_SCANCODE_UP, SDL_SCANCODE_DOWN,
                              SDL_SCANCODE_SPACE, SDL_SCANCODE_X,     SDL_SCANCODE_V};
    for (std::size_t index = 0; index < keys.size(); ++index) {
      const auto button = static_cast<Button>(index);
      if (buttons.has(button) != held_.has(button)) key(keys[index], buttons.has(button));
    }
    held_ = buttons;
    frame(playthrough().physics().dt());
  }

  [[nodiscard]] const Playthrough& playthrough() { return game->gameplay().playthrough(); }
  [[nodiscard]] const Player& player() { return playthrough().state().player; }
  [[nodiscard]] const Tuning& tuning() { return playthrough().physics().tuning(); }
  [[nodiscard]] Screen screen() const { return game->screens().current(); }

  [[nodiscard]] int count(Event event) {
    int times = 0;
    for (std::size_t moment = 0; moment < playthrough().history().size(); ++moment)
      times += playthrough().history()[moment].events.has(event) ? 1 : 0;
    return times;
  }

  /// Everything that the notices show, one to a line.
  [[nodiscard]] std::string notices() const {
    std::string text;
    for (const Problem& problem : context->notices.problems()) text += problem.text() + "\n";
    for (const Notices::Note& note : context->notices.notes()) text += note.text + "\n";
    return text;
  }

  Scratch folder;
  Catalogue catalogue{folder / ""};
  /// As from --set.
  Settings assignments;

private:
  std::optional<Window> window_;
  Buttons held_;

public:
  // After the window, so that they go before it.
  std::optional<Context> context;
  std::optional<Game> game;
};

} // namespace hangtime::test
