// Opens what is dropped on the game, and takes up the hero, logo, music and title of the game that is open.
#include "game/game.hpp"

#include "fit/fit.hpp"
#include "formats/paths.hpp"
#include "game/file_kind.hpp"
#include "game/game_parts.hpp"

#include <utility>

namespace hangtime {

void Game::take_dropped(const std::filesystem::path& file) {
  try {
    open(file);
  } catch (const FileError& error) {
    context_.notices.warn(error.problems().back().text());
  }
}

void Game::open(const std::filesystem::path& file) {
  if (file.empty() || is_game(file)) return open_game(file);
  const Source source = Source::read(file);
  if (looks_like_log(source)) {
    open_panel();
    if (panel_) panel_->take_log(source);
    return;
  }
  switch (kind_of(source)) {
  case FileKind::recording: throw FileError(utf8_of(file), "this is a recording, which `hangtime replay` shows");
  case FileKind::physics: return gameplay_.files().open_physics(file);
  case FileKind::level:
    if (gameplay_.open(file)) screens_.show(Screen::playing);
  }
}

void Game::open_game(const std::filesystem::path& path) {
  const GameLevel first = gameplay_.files().open_game(path);
  gameplay_.open(first.path, first.choice);
  follow_game_file();
  screens_.show(Screen::playing); // The cursors of the last game's menus are forgotten.
  screens_.show(Screen::title);
}

bool Game::follow_game_file() {
  const LiveGame& live = gameplay_.files().game();
  if (std::exchange(game_revision_, live.revision()) == live.revision()) return false;
  const GameFile& game = live.file();
  const auto take_up = [&](const GamePart& part, const auto& load) {
    try {
      if (!part.path.empty()) load();
    } catch (const FileError& error) {
      context_.notices.warn(error.problems().back().text());
    }
  };
  SDL_SetWindowTitle(context_.window.handle(), game.title.c_str());
  context_.sprites.logo.reset();
  take_up(game.logo, [&] { context_.sprites.logo = load_logo(game.logo); });
  music_.clear();
  take_up(game.music, [&] {
    check_music(game.music);
    music_ = utf8_of(std::filesystem::absolute(game.music.path));
  });
  if (!has_hero_option_) {
    context_.hero.reset();
    context_.sprites.own_hero.reset();
    take_up(game.hero, [&] {
      check_hero(game.hero);
      context_.hero.emplace(game.hero.path, context_.sprites, context_.notices);
    });
  }
  if (!game.has_panel && panel_is_open()) panel_->toggle();
  screens_.refresh();
  return true;
}

} // namespace hangtime
