// What every screen works with.
#pragma once

#include "game/catalogue.hpp"
#include "game/live_hero.hpp"
#include "game/prompts.hpp"
#include "game/saves.hpp"
#include "platform/audio.hpp"
#include "platform/controls.hpp"
#include "platform/window.hpp"
#include "render/sprites.hpp"

namespace hangtime {

struct Context {
  Context(Window& shown_in, const Catalogue& shipped, const std::filesystem::path& user_folder);

  /// Deals with pads, speakers and lost textures, and gives the actions that the event presses.
  Actions handle(const SDL_Event& event);
  void begin_frame(double seconds);
  /// Call after changing `saves.preferences`.
  void apply_preferences();
  /// For the keyboard or the pad, whichever was used last.
  [[nodiscard]] Prompts prompts() const { return {saves.preferences.bindings, pad_in_use()}; }
  [[nodiscard]] std::optional<PadKind> pad_in_use() const {
    return controls.pad_was_used_last() ? std::optional{pads.kind()} : std::nullopt;
  }
  /// A part of the screen, in pixels of the art.
  [[nodiscard]] SDL_Rect in_art_pixels(const SDL_Rect& area) const;
  /// Where the mouse is, as its events give it.
  [[nodiscard]] SDL_Point in_art_pixels(SDL_Point in_window) const;

  Window& window;
  const Catalogue& catalogue;
  Canvas canvas;
  Sprites sprites;
  Audio audio;
  Notices notices;
  Saves saves;
  Controls controls;
  Pads pads;
  std::optional<LiveHero> hero;
  /// A folder whose levels are listed after those of the shipped game, for a user who has no other way to them.
  std::filesystem::path own_levels;
  /// A page is left by closing it, so its menus have no Quit.
  bool can_quit = true;
  /// Whether a game that is made from now on writes rescue copies of unsaved work, and offers those that it finds.
  bool keeps_rescue_copies = true;
  /// The words of signs, and the line of controls. An article beside the game has its own.
  bool shows_hints = true;
  /// Of the level, for a screen too small to make out the usual view.
  double magnification = 1;
};

} // namespace hangtime
